import { grouped } from '../fill.js';

export default {
  others: {
    title: 'Other tables',
    form: 'How the other tables are given',
    forms: { listed: 'Each stack', estimated: 'Big tournament', level: 'All equal' },
    estimate: 'Estimate',
    clear: 'Clear',
    cleared: 'The other tables were cleared.',
    stacks: 'Stacks at the other tables',
    stacksExample: 'Such as 12000 8500 3k',
    listedHint:
      'Leave this empty at a final table. Near a [bubble](bubble), the short stacks matter most.',
    read: (players: number, least: string, most: string) =>
      `${grouped(players)} more in the tournament, with ${least} to ${most}.`,
    after: (last: string) => `The players after ${last} are those at the other tables.`,
    playersLeft: 'Players left',
    average: 'Average stack',
    entrants: 'Entrants',
    placesPaid: 'Places paid',
    ladderHint:
      'Count your own table too. With the entrants and the places paid, the prizes can be estimated as well.',
    morePaidThanEntered: 'There are more places paid than entrants. Check both numbers.',
    moreLeftThanEntered: 'There are more players left than entrants. Check both numbers.',
    estimateLadder: 'Estimate the prizes',
    equalSeats: (seats: number) => `It is a satellite for ${grouped(seats)} seats`,
    ladderEstimated: 'The prizes are now an estimate for this tournament.',
    players: 'Players there',
    chips: 'Their chips in all',
    needsBoth: {
      estimated:
        'The other tables are left out until the players left and the average stack are both given.',
      level: 'The other tables are left out until their players and their chips are both given.',
    },
    spread: (players: number, least: string, most: string) =>
      `Estimate: the other ${grouped(players)} are given a usual spread of stacks, from ${least} to ${most}.`,
    level: (others: number, each: string) =>
      `Assumed: each of the other ${grouped(others)} holds exactly ${each}. Real stacks are uneven, so the results are an estimate.`,
  },
  ladders: {
    estimated: 'Estimate: the prizes are a usual ladder, and not this tournament’s own.',
    confirm: 'These are the real prizes',
    placesDiffer: (listed: number, paid: number) =>
      `The prizes used here run to place ${grouped(listed)}, but the places paid are given as ${grouped(paid)}. Estimate the prizes, or type them in.`,
    title: 'My prize ladders',
    keep: 'Save or delete my ladders',
    name: 'A name for these prizes',
    example: 'Such as Friday game',
    hint: 'Saved ladders head the presets, and go into your backup.',
    saved: (name: string) => `Saved the prizes as ${name}.`,
    replaced: (name: string) => `${name} now has these prizes.`,
    remove: (name: string) => `Delete ${name}`,
    deleted: (name: string) => `Deleted ${name}.`,
  },
  presets: {
    title: 'Preset',
    choose: 'Choose…',
    applied: (ladder: string, name: string) => `${ladder} set to ${name}.`,
    reseated: (ladder: string, name: string, seats: number) =>
      `${ladder} set to ${name}, with ${seats} players. Remove any who are out.`,
    sitAndGos: 'Sit-and-go',
    sitAndGo: (players: number, ladder: string) => `${players} players, ${ladder}%`,
    satellites: 'Satellite',
    satellite: (seats: number) => `${seats} seats`,
    rankedGames: 'Six-seat ranked games: points by place',
    rankedGame: (ladder: string) => `Ranked, ${ladder} pt`,
    leagues: 'Leagues: points for the first three',
    league: (ladder: string) => `League, ${ladder} pt`,
    pointsHint:
      'These are [ranking points](points), as in a poker app’s ranked games or a league. Games differ, so check them against your own.',
    pointUnit: 'pt',
  },
  satellite: {
    chance: 'To qualify',
    caption: (seats: number) =>
      `Each player’s chance to qualify for one of the [satellite](satellite)’s ${grouped(seats)} seats`,
    worth: (prize: string) => `Worth ${prize}`,
    inChances: 'A seat counts as 100%, so every value and gain is a chance to qualify.',
    allQualify: 'There is a seat for everyone listed. Add the players at the other tables.',
    useChances: 'Count all values as chances to qualify',
  },
  keys: {
    title: 'More keys',
    minus: 'Minus sign',
    enter: 'On to the following box',
    multipliers: ['k', 'M'],
  },
};
