// What each lesson must show: where, and a run of numbers. They agree with a separate sum over
// every finishing order and a separate count of every board, unless a comment gives their source.
export const figures = {
  // After a knockout, 30,000 + 20,000 × 2/3.
  'three-minutes': [
    ['#table p icm-value', '33,333'],
    ['#drag [part=share]', '33% 33%'],
    ['#why td icm-value', '20,000 33,333 43,333 50,000'],
  ],
  'expected-value': [
    ['#ev [of=ev]', '0 +0.33 +0.33'],
    ['#outs [of=outs-probability]', '19.6%'],
    ['#outs [of=outs-probability]', '35.0%'],
    ['#outs [of=call-ev]', '−10.9 +4.3'],
    ['#line icm-value', '−50 +50 +150 25.0%'],
    ['#line icm-ev-line', '25.0%'],
    // 0.3 × 150 − 0.7 × 50
    ['#tree icm-ev-tree', '+10'],
    ['#sevens icm-value', '52.12% 40.0% +30.3'],
  ],
  icm: [
    ['#chips-and-points icm-value', '20 10,000 50'],
    ['#places icm-value', '0.5 0.3 0.2143 0.2 0.1250 0.3393 0.1607'],
    ['#equity .rule', '25 10.18 3.21 38.39'],
    ['#equity [of=top-two-probability]', '0.3000 0.2000 0.2143 0.1250 0.0857 0.0750'],
    ['#equity td icm-value', '0.5000 0.3393 0.1607 38.39'],
    ['#equity td icm-value', '0.3000 0.3750 0.3250 32.75'],
    ['#equity td icm-value', '0.2000 0.2857 0.5143 28.86'],
    ['#three-players icm-chart', '50.0% 38.4%'],
    ['#value-curve icm-chart', '1,250 15.21 12.16 2,500 25.00 10.00 3,750 31.86 8.50'],
    ['#value-curve icm-chart', '5,000 37.00 7.40 7,500 44.45 5.93 10,000 50.00 5.00'],
    ['#value-curve icm-value', '25.00 37.00 1.48 −9.79 +6.86'],
    ['#even-bubble icm-value', '1,712,304 55.5% 0.3% 44.2%'],
    ['#even-bubble td', '2,500 25.00 5,000 38.33 0 0.00 2,784 21.36 50.0% 65.2%'],
    ['#even-bubble .verdict', '3.64 15.2%'],
    ['#uneven-bubble .verdict', '29.49 40.45 0.00 72.9%'],
    ['#covered [of=required-equity]', '72.9% 53.7%'],
  ],
  'chip-ev-vs-prize-ev': [
    ['#baseline .rule icm-value', '35.196970%'],
    ['#baseline p icm-value', '38.187727 33.951667 27.860606'],
    ['#three-stacks icm-table', '38.187727% 46.000000% 35.196970% 18.803030% 100.000000%'],
    ['#three-stacks icm-table', '33.951667% 34.000000% 37.462963% 28.537037% 100.000000%'],
    ['#three-stacks icm-table', '27.860606% 20.000000% 27.340067% 52.659933% 100.000000%'],
    ['#three-stacks icm-table', '100.000000 100.000000% 100.000000% 100.000000% 100.000000%'],
    ['#two-opponents td', '120 680 200 800 0 200 460 540 0 460 140 400'],
    ['#two-opponents [of=chips-lost]', '340 200'],
    ['#two-opponents [of=equity-after-win]', '45.524545 42.120000'],
    ['#two-opponents [of=equity-after-lose]', '18.000000 25.093333'],
    ['#two-opponents [of=required-equity]', '57.9543% 52.0262%'],
    ['#two-opponents [of=call-equity]', '33.413745 34.628267'],
    ['#two-opponents tfoot', '+40.8 +24.0 −0.537921 +0.676600'],
    ['#other-ladder', '38.187727 460 41.119697'],
    ['#other-ladder', '33.951667 340 34.146296'],
    ['#other-ladder', '27.860606 200 24.734007'],
    ['#other-ladder', '35.196970% 35.196970% 18.803030% 18.803030%'],
    ['#scenario-stacks', '38.187727 460 40.230000 520'],
    ['#scenario-stacks', '33.951667 340 31.720000 280'],
    ['#scenario-stacks', '27.860606 200 28.050000 200'],
  ],
  'bubble-factor': [
    ['#even-bubble icm-value', '25.00 13.33 1.875'],
    ['#pairs icm-bubble-factors', '3,000 2.69 1.48 1.16 1.78'],
    ['#pairs icm-bubble-factors', '4,000 1.71 1.31 1.13'],
    ['#pairs icm-bubble-factors', '2,000 2.17 2.35 1.18'],
    ['#pairs icm-bubble-factors', '1,000 1.48 1.57 1.30'],
    ['#matrix icm-value', '2.69 1.48 1.16 1.78 1.71'],
    ['#required-equity icm-value', '54.5% 72%'],
    ['#required-equity td icm-value', '1.875 1.30'],
    ['#conversion icm-convert', '54.5% 72.0%'],
    ['#floor icm-value', '2.69 2.35 1.57'],
    // 0.314682844 and 0.381751321, in exact fractions.
    ['#knockout icm-value', '31.5% 38.2%'],
    ['#ranges .verdict icm-value', '1.13 1.48 2.69 2.69'],
    ['#strongest-hands [of=required-equity]', '70.6%'],
    // QQ, 99, AKs and AKo against a random hand, by a separate count of every board.
    ['#strongest-hands [of=hand-equity][hands$=random]', '79.9% 72.1% 67.0% 65.3%'],
    ['#lever icm-value', '25.0% 37.3% 32.0%'],
  ],
  'push-or-fold': [
    // 1,500 ÷ 4,000
    ['#two-moves icm-value', '37.5%'],
    // 0.65 × 2,200 + 0.35 × 0.38 × 4,000 − 1,900, and 0.38 × 4,000 − 1,900
    ['#steal .verdict', '+62 −380'],
    // A separate solver gives 58.3% and 37.4% at 10 bb, and 73.8% and 74.1% at 4 bb.
    ['#heads-up td', '58% 37% 74% 74%'],
    // It also has the small blind win 0.4977315 of the 4,000 chips.
    ['#equilibrium icm-solved', '1,991'],
    ['#bubble td', '58% 37% 100%'],
  ],
  'satellites-and-points': [
    // A stack of 5,000 against three of 1,667 is last with chance 3/6 × 2/5 × 1/4.
    ['#safety td', '75.0 95.0'],
    // Aces against a random hand, in tests/data/hand-equity.json.
    ['#fold-aces [of=hand-equity]', '85.2%'],
    // Six level stacks have 10 ÷ 6 each, and a double-up has 3, so (1.67 + 1) ÷ (3 + 1).
    ['#own-ladder .verdict', '1.33 2.67 66.7%'],
    ['#ranked tbody tr:last-child td', '50.0% 50.0%'],
    ['#gaps tbody td', '1.67 66.5% 29.67 66.5%'],
  ],
  // These and the next lesson's are in tests/data/models.json.
  bounties: [
    ['#value td', '38.39 15.00 53.39 32.75 9.00 41.75 28.86 6.00 34.86'],
    ['#progressive icm-value', '20 10'],
    ['#covering icm-value', '34.8% 38.2% 31.5% 0.86'],
    ['#covered td', '41.0% 63.8% 51.5%'],
    ['#last-two .verdict', '41.7% 41.7%'],
    // GTO Wizard publishes 0.191 and 32.4%.
    ['#big-blinds icm-value', '0.191 9.5 43.6% 32.4% 2.5 28.6% 31.5%'],
  ],
  'what-icm-leaves-out': [
    ['#skill td icm-value', '38.39 37.67 32.75 34.01 28.86 28.32'],
    ['#edge td', '60.7% 65.2% 68.7%'],
    ['#blinds td', '16.1 24% 14.6 31%'],
    // 2 × 10/100 × 10/90
    ['#random-walk icm-value', '2.22%'],
  ],
};

/** The right answer to each quiz: a pattern for the choice, or the text to type. */
export const answers = {
  'three-minutes': { 'three-minutes-flip': /損をする|I lose money/ },
  'expected-value': {
    'ev-pot-sized-bet': /^\+20(\.0+)?$/,
    'ev-of-folding': /^0$/,
    'ev-flush-draw': /^−6\.5$/,
    'ev-sevens': '+30.3',
  },
  icm: {
    'icm-short-stack-equity': /^28\.86/,
    'icm-even-bubble': /^65\.2%$/,
    'icm-chip-value': /価値は下がる|Each further chip is worth less/,
    'icm-heads-up': '52',
  },
  'chip-ev-vs-prize-ev': {
    // (0.6 − 0.4) × 200
    'prize-ev-chip-ev': /^\+40(\.0+)?$/,
    'prize-ev-break-even': '57.95%',
    'prize-ev-call-or-fold': /フォールド|Fold/,
    'prize-ev-other-ladder': /着順確率|place probabilities/,
  },
  'bubble-factor': {
    'factor-from-equities': /^2\.17$/,
    // 0.8 ÷ (0.8 + 0.6)
    'factor-to-required-equity': /^57\.1%$/,
    'factor-most-pressed': /^A(が| calls )B/,
    'factor-floor': /1に近づく|It nears 1/,
  },
  'push-or-fold': {
    'push-fold-price': /^45\.0%$/,
    // 0.75 × 2,200 + 0.25 × 0.35 × 4,000 − 1,900
    'push-fold-steal': /^\+100$/,
    'push-fold-bubble': /SBのオールインは広がり|The shoves widen/,
    'push-fold-loose-caller': /76s/,
  },
  'satellites-and-points': {
    'satellite-level': /^80\.0%$/,
    'satellite-kings': /フォールド|Fold/,
    // 21 + 0.75 × 14
    'ranked-heads-up': '31.5',
    'ranked-shift': /何も変えない|Not at all/,
  },
  bounties: {
    'bounty-share-of-heads': '30',
    'bounty-paid-at-once': '30',
    // 2,000 ÷ 5,000
    'bounty-heads-up': /^40\.0%$/,
    'bounty-covered': /もらえない|None/,
  },
  'what-icm-leaves-out': {
    // 40 + 20 × 1.5 ÷ 2.5
    'limits-weighted': '52',
    'limits-edge': /高くなる|More equity/,
    'limits-blinds': /広くする|Wider/,
    'limits-evidence': /やや低く|too little/,
  },
};
