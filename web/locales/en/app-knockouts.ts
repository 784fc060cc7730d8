export default {
  knockouts: {
    title: 'Bounties',
    formats: {
      none: 'None',
      plain: 'Knockout',
      progressive: 'Progressive (PKO)',
      total: 'Total knockout',
      mystery: 'Mystery bounty',
    },
    hints: {
      plain:
        'A knockout pays the whole [bounty](bounty). Type each one beside its stack, in the prizes’ unit.',
      progressive:
        'A knockout pays part of the [bounty](bounty), and the rest is added to the winner’s own. Type each one beside its stack, in the prizes’ unit.',
      total:
        'Only knockouts pay, and the places pay nothing. Type each [bounty](bounty) beside its stack.',
      mystery: 'Every [bounty](bounty) counts as the mean of the envelopes that are left.',
    },
    head: 'Bounty',
    headOf: (name: string) => `Bounty on ${name}`,
    usual: 'Bounty if left empty',
    share: 'Paid at once',
    others: 'Other tables’ total',
    about: (total: string) => `Est. ${total}`,
    kindQuestion: 'Which amount do these bounties show?',
    wholeHeads: 'Whole bounty',
    cashPart: 'Only the cash you win',
    envelopes: 'Envelopes left, or their mean',
    envelopesExample: 'Such as 50000 10000x3 2000x20',
    noHeads: 'No bounty has been given yet, so none is counted.',
    missing: (players: number) =>
      `${players} of the players ${players === 1 ? 'has' : 'have'} no bounty, which counts as 0.`,
    estimated: (total: string) =>
      `Estimate: the other tables’ bounties are taken as ${total} in all, from the mean of those listed. Type the total if you know it.`,
    meanEnvelope: (mean: string) => `Every bounty counts as ${mean}, the mean of the envelopes.`,
    needsPool:
      'The prizes are percentages, so the bounties count as percentages too. Give the prize pool to have both in money.',
    pastedIn: (unit: string) =>
      `The bounties are read in the prizes’ unit (${unit}), and are not converted from another currency.`,
    pasted: (format: string) => `The list has bounties. They will count as: ${format}.`,
    pastedShare: (format: string, share: string) =>
      `The structure has bounties: ${format}, with ${share}% paid at once.`,
  },
  skills: {
    title: 'Skill',
    given: 'Your own guess',
    hint: 'This is your own guess, and nothing here measures it. Give a return on the buy-in (ROI, fee apart), or a weight: at 1.2, a player’s chips count 20% more.',
    roi: 'ROI (%)',
    weight: 'Skill weight',
    entrants: 'Entrants',
    entrantsHint:
      'A return becomes a weight as if this many players began level and played for the prizes listed. For a return over the whole tournament, give its entrants and every paid place.',
    assumed: 'The skills are your own guess, and the results depend on them.',
    clear: 'Make everyone equal',
    cleared: 'Everyone is equally skilled again.',
  },
};
