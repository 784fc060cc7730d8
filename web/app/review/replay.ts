// The engine's replay of a review's hands, which gives each its field and the bets that were faced.
import { IcmError, type ReplayedHand, type ReplayInput } from '../../engine/index.js';
import type { Opened } from './opened.js';

export interface Replay {
  key: string;
  done: Promise<void>;
  hands?: ReplayedHand[];
  error?: IcmError;
}

let latest: Replay | undefined;

/** It has neither hands nor an error until it is `done`, and the screen is then drawn again. */
export function replayOf({ app, id, stored }: Opened, input: ReplayInput): Replay {
  const { from, playersLeft, changes, entrants, startingStack } = input;
  const field = { from, playersLeft, changes, entrants, startingStack };
  const key = JSON.stringify([id, stored.handCount, field]);
  if (latest?.key === key) return latest;
  const finish = (outcome: Partial<Replay>) => {
    Object.assign(replay, outcome);
    app.redraw();
  };
  const replay: Replay = {
    key,
    done: app.icm.replayHands(input).then(finish, (error) => {
      if (!(error instanceof IcmError)) throw error;
      finish({ error });
    }),
  };
  latest = replay;
  return replay;
}
