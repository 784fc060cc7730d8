export default {
  close: 'With {hand}, either play is worth about the same here.',
  call: {
    yes: '{hand} wins often enough here to pay for the risk of calling.',
    no: '{hand} does not win often enough here to call.',
    onlyInChips:
      'Calling with {hand} wins chips, but losing costs more prize money than winning adds.',
    onlyInPrizes:
      'Calling with {hand} loses chips, but what a win does for your place makes up for it.',
    forBounties: 'Calling with {hand} pays only because of the bounty.',
  },
  shove: {
    yes: 'With {hand}, the pots that you take outweigh the risk of being called.',
    no: '{hand} loses more when it is called than it wins when they fold.',
    onlyInChips:
      'Shoving {hand} wins chips, but being called and losing costs too much prize money.',
    onlyInPrizes:
      'Shoving {hand} loses chips, but the chips at risk cost you less than those you can win.',
    forBounties: 'Shoving {hand} pays only because of the bounties that it can win.',
  },
};
