/** The address of the pupils' page. A browser assumes `https`, so only `http` needs typing. */
export const addressToType = (server: URL) =>
  String(new URL('learn', server)).replace(/^https:\/\//, '');
