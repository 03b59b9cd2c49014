/** A deep copy through JSON, so it holds just what a save or a message would. */
export const copy = <Data>(data: Data): Data => JSON.parse(JSON.stringify(data));
