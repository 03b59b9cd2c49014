/** The exit status for arguments that make no sense. */
const MISUSED = 2;

/** It gives its exit status, or nothing if its arguments make no sense. */
export type Command = () => Promise<number | undefined>;

/** Runs a command, unless the arguments ask for help. Gives the exit status. */
export async function runCommand(args: string[], usage: string, command: Command): Promise<number> {
  if (args.some((each) => /^(-h|--help)$/.test(each))) {
    console.log(usage);
    return 0;
  }
  try {
    const status = await command();
    if (status !== undefined) return status;
    console.error(usage);
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${usage}`);
  }
  return MISUSED;
}
