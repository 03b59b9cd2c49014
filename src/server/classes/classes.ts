export class Classes {}
