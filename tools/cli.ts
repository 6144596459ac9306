import { Command, CommanderError } from 'commander';
import { registerBalance } from './balance/commands.ts';
import { registerBench } from './bench/commands.ts';
import { registerCampaign } from './campaign/commands.ts';
import { registerDesync } from './desync/commands.ts';
import { registerNetsim } from './netsim/commands.ts';
import { registerReplay } from './replay/commands.ts';
import { registerServer } from './server/commands.ts';
import { BadInput, EXIT_BAD_INPUT, plainText } from './terminal.ts';

const program = new Command('riftstep')
  .description('Serve Riftstep, run it headless, and find out why two peers disagree.')
  .showHelpAfterError('Add --help to see the options and examples.')
  .configureOutput({ outputError: (text, write) => write(plainText(text)) })
  .exitOverride();

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has had all that it wants, and the command's own exit code stands.
  if (error.code === 'EPIPE') return;
  console.error(`error: cannot write the output: ${error.message}`);
  process.exit(EXIT_BAD_INPUT);
});

// Each command imports its code when it is called, so that none pays for another's libraries.
registerServer(program);
registerDesync(program);
registerReplay(program);
registerNetsim(program);
registerBalance(program);
registerCampaign(program);
registerBench(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  } else if (error instanceof BadInput) {
    console.error(`error: ${plainText(error.message)}`);
    process.exitCode = EXIT_BAD_INPUT;
  } else {
    throw error;
  }
}
