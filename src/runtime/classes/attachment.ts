import { download } from '../../ui/browser/download.js';

/** Hands the browser the file that a server has answered with, and gives its name. */
export async function saveAttachment(response: Response): Promise<string> {
  const [, name = ''] = /"(.*)"/.exec(response.headers.get('content-disposition')!) ?? [];
  const file = await response.blob();
  download(name, file, file.type);
  return name;
}
