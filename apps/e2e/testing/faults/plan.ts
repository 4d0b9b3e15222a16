import { createHash } from 'node:crypto';

export const MAILS = 1500;
export const RATE = 60;
export const CONCURRENCY = 4;
export const COMMANDS = ['api', 'worker', 'worker'];

/** What the server does to one try of a mail: at which step, its reply, and whether it keeps it. */
export const MISHAPS = {
  deferred: { step: 'recipient', reply: '451 4.3.0 Try later' },
  deferredAfterBody: { step: 'body', reply: '451 4.3.0 Try later' },
  droppedBeforeBody: { step: 'recipient', reply: 'drop' },
  droppedAndLost: { step: 'body', reply: 'drop' },
  droppedAndKept: { step: 'body', reply: 'drop', isKept: true },
  overQuota: { step: 'recipient', reply: '550 5.4.5 Daily sending quota exceeded' },
};

/** The seed decides every fault. Which mail is on the wire at that moment is up to the machine. */
export function planFaults(seed) {
  let draws = 0;
  const below = (limit) =>
    createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() % limit;

  const addresses = Array.from({ length: MAILS }, (_, n) => `guest${n}@example.com`);
  const spared = [...addresses];
  const mishaps = new Map();
  for (const mishap of Object.values(MISHAPS)) {
    for (let left = mishap === MISHAPS.overQuota ? 2 : 10; left > 0; left -= 1) {
      mishaps.set(spared.splice(below(spared.length), 1)[0], mishap);
    }
  }

  // Early enough that a restarted process still finds mail to be struck with.
  const afterMails = () => 50 + below(MAILS / 2);
  const frozen = below(COMMANDS.length);
  const strike = (signal, offset) => ({
    signal,
    sender: (frozen + offset) % COMMANDS.length,
    step: below(2) ? 'recipient' : 'body',
    afterMails: afterMails(),
  });
  return {
    addresses,
    mishaps,
    strikes: [strike('SIGSTOP', 0), ...[1, 2, 1 + below(2)].map((n) => strike('SIGKILL', n))],
    restartDatabaseAfterMails: afterMails(),
  };
}
