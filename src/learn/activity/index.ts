export const createPage = (token?: string) => new Text(token && '');
