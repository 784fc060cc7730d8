// Reads users' files, or pasted text, into tournaments.
import {
  describeProblem,
  type Icm,
  IcmError,
  type Language,
  type ParsedHands,
  type PlayedHand,
  type SkippedHand,
} from '../../engine/index.js';
import { fill } from '../../locales/fill.js';
import { reviewWords } from '../../locales/review.js';
import {
  type FileFailure,
  FileOpener,
  type HistoryFile,
  type NamedText,
  OverLimit,
} from './files.js';

const MOST_HANDS = 50_000;

export interface PlayedTournament {
  site: PlayedHand['site'];
  id: string;
  title: string;
  /** Oldest first, and each once. */
  hands: PlayedHand[];
  /** From its summary. Empty unless that lists every prize. */
  payouts: number[];
  entrants: number | null;
  /** The first hand after the table's chips last changed; 0 if they never do. */
  lastTableFrom: number;
}

export interface Histories {
  /** Oldest first. */
  tournaments: PlayedTournament[];
  /** The hands that were not read. */
  skipped: (SkippedHand & { file: string })[];
  /** The files that gave nothing. One with no name is pasted text, or a limit on all the files. */
  failures: FileFailure[];
  /** How many copies of hands were left out. */
  repeated: number;
}

type ParsedFile = ParsedHands & { file: string };

const chipsAt = ({ stacks, waiting }: PlayedHand) =>
  [...stacks, ...waiting.map(({ stack }) => stack)].reduce((sum, stack) => sum + stack, 0);

export function lastTableFrom(hands: PlayedHand[]): number {
  const chips = hands.map((hand) => Math.round(chipsAt(hand)));
  return chips.findLastIndex((each) => each !== chips.at(-1)) + 1;
}

/** The reader's own order. Hands that it cannot tell apart stay in the order of their files. */
const byAge = (one: PlayedHand, other: PlayedHand) =>
  one.time.localeCompare(other.time) ||
  one.id.length - other.id.length ||
  Number(one.id > other.id) - Number(one.id < other.id);

function gather(files: ParsedFile[], failures: FileFailure[]): Histories {
  const all = files.flatMap(({ hands }) => hands);
  const once = new Map(all.map((hand) => [`${hand.site}${hand.id} ${hand.stacks}`, hand]));
  const byTournament = new Map<string, PlayedTournament>();
  const summaries = files.flatMap((file) => file.summaries);
  for (const hand of [...once.values()].sort(byAge)) {
    const { site, tournament: id, title } = hand;
    let tournament = byTournament.get(site + id);
    if (!tournament) {
      const own = summaries.filter(
        (each) => each.tournament === id && [site, ''].includes(each.site),
      );
      const { payouts = [], entrants = null } =
        own.find((each) => each.payouts.length) ?? own[0] ?? {};
      tournament = { site, id, title, hands: [], payouts, entrants, lastTableFrom: 0 };
      byTournament.set(site + id, tournament);
    }
    tournament.hands.push(hand);
  }
  const tournaments = [...byTournament.values()];
  for (const each of tournaments) each.lastTableFrom = lastTableFrom(each.hands);

  const skipped = files.flatMap(({ file, skipped }) => skipped.map((hand) => ({ ...hand, file })));
  const lone = all.length + skipped.length > 0 ? [] : files;
  const repeated = files
    .flatMap(({ notices }) => notices.filter(({ code }) => code === 'hands-repeated'))
    .reduce((sum, { details }) => sum + Number(details.number), all.length - once.size);
  return {
    tournaments,
    skipped,
    failures: [
      ...failures,
      ...lone.map(({ file }) => ({ file, problem: 'summary-only' as const })),
    ],
    repeated,
  };
}

async function parse(icm: Icm, texts: NamedText[], failures: FileFailure[], signal?: AbortSignal) {
  const files: ParsedFile[] = [];
  let hands = 0;
  for (const { file, text } of texts) {
    try {
      const parsed = await icm.parseHands(text, { signal });
      files.push({ ...parsed, file });
      hands += parsed.hands.length + parsed.skipped.length;
    } catch (error) {
      if (!(error instanceof IcmError) || error.field !== 'text') throw error;
      failures.push({ file, problem: error });
    }
    if (hands > MOST_HANDS) throw new OverLimit('too-many-hands');
  }
  return gather(files, failures);
}

/** A file that cannot be read is listed in `failures`, and the others are read. */
export async function readHistories(
  icm: Icm,
  given: string | readonly HistoryFile[],
  signal?: AbortSignal,
): Promise<Histories> {
  try {
    if (typeof given === 'string') return await parse(icm, [{ file: '', text: given }], [], signal);
    const { texts, failures } = await new FileOpener().open(given, signal);
    return await parse(icm, texts, failures, signal);
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    return gather([], [{ file: '', problem: error.fault }]);
  }
}

/** The sentence for a failure, or for `{ file, problem: skippedHand }`, led by the file's name. */
export function describeFailure(
  { file, problem }: { file: string; problem: FileFailure['problem'] | SkippedHand },
  language: Language,
): string {
  const { files } = reviewWords[language];
  if (typeof problem === 'string') return named(files[problem]);
  const line = 'line' in problem && { line: problem.line };
  return named(describeProblem({ ...problem, details: { ...problem.details, ...line } }, language));

  function named(sentence: string): string {
    return file ? fill(files.inFile, { file, sentence }) : sentence;
  }
}
