// The words by which articles, in Japanese and English, say which figure they mean.
import type { FigureName } from '../../engine/index.js';

/** Where two begin at the same place, the earlier is taken, so 必要勝率 is not also 勝率. */
const words = {
  ratio: '必要勝率の比|倍率|ratio',
  required:
    '必要(?:な)?(?:勝率|エクイティ)?|損益分岐|の勝率が(?:要|必要)|要[りるら]|required(?: equity)?|need(?:s|ed)?|break.even',
  potOdds: 'ポットオッズ|オッズ|pot odds',
  premium: 'リスクプレミアム|プレミアム|RP|risk premium',
  factor: '(?:バブル)?ファクター|BF|(?:bubble )?factors?',
  equity:
    '取り分|賞金期待値|期待賞金|(?:ICM|賞金)?エクイティ|ICM(?:値|価値)|価値|(?:prize )?equit(?:y|ies)|worth|value',
  cashing: 'インマネ|入賞|ITM|in the money|to cash|cash(?:es|ing)',
  qualify: '通過|qualif\\w+',
  winRate: '勝率',
  foldRate: 'フォールド率|fold rate',
  chance: '確率|見込み|chances?|probabilit\\w+',
  share: '割合|シェア|比率|全体の|share|of the chips',
  chop: 'チップチョップ|チップ比|chip.chop',
  even: '均等|山分け|等分|even(?:ly)? split|equal split',
  deal: 'ディール|deal',
  without:
    '(?:バウンティ|賞金首)(?:が|を)?(?:な[いけし]|抜き|無視|考えな)|without (?:the )?(?:bount|head)\\w+|no bount\\w+',
  bounty: 'バウンティ|賞金首|bount(?:y|ies)|heads?(?!-)',
  cash: 'すぐ|即|at once|cash',
  total: '合計|総額|全部で|プール|全チップ|独り占め|total|pool|in all|all',
  chips: 'チップ(?!リーダー)|スタック|持ち点|cEV|chips?|stacks?',
  prize:
    '賞金|順位点|配分|プライズ|ペイアウト|配当|ICM|points|prizes?|payouts?|pays?|places|ladder',
  ev: '期待値|EV|expected',
  average: '平均|average|mean',
  fold: 'フォールド|降り|いまの|今の|現在の|fold(?:s|ing|ed)?|now',
  tie: '引き分け|チョップ|ties?',
  win: '勝[つちっていけ]|ダブルアップ|wins?|winning|won',
  lose: '負け|敗[れ北退]|飛[べぶん]|loses?|losing|lost|bust',
  gain: '増え|得[るらを]?|利益|gains?|adds?',
  cost: '失[ういっ]|損|減[るりっ]|賭け|costs?|loss|at risk',
  change: '増減|差|change',
  call: 'コール|受け[るた]|call(?:s|ing|ed)?',
  shove: 'オールイン|プッシュ|リスチール|ベット|(?:re)?shov\\w+|push\\w*|all-in|bet',
  range: 'レンジ|のハンド|ranges?|of (?:all )?hands',
  pot: 'ポット|pot',
  outs: 'アウツ|引[くけ]|outs|hit',
  boards: 'ボード|boards',
  times: '倍|半分|doubl\\w+|twice|half',
  per: 'あたり|per',
  bigBlinds: 'BB(?:分|換算)|big blinds',
  verdict: '結論|判断|判定|verdict',
};

export type Cue = keyof typeof words;

export const cuePattern = new RegExp(
  Object.entries(words)
    .map(
      ([cue, pattern]) =>
        `(?<${cue}>(?:(?<![a-z])|(?![a-z]))(?:${pattern})(?:(?<![a-z])|(?![a-z])))`,
    )
    .join('|'),
  'gi',
);

/** Of each group, the word nearest to a number drowns the others. */
export const rivals: Cue[][] = [
  ['fold', 'win', 'lose', 'tie'],
  ['chips', 'prize'],
  ['chop', 'even', 'prize'],
  ['gain', 'cost'],
  ['required', 'premium', 'factor', 'ratio', 'winRate', 'equity', 'chance'],
  ['call', 'shove'],
];

/** Whom and what a figure is about, which says how many of them a spot has. */
export type About =
  'spot' | 'place' | 'player' | 'playerPlace' | 'resized' | 'order' | 'hand' | 'outcome' | 'cards';

/** How usual a figure is in articles, from 0 down, and its cues. Of `a|b`, either will do. */
type Trait = [about: About, usualness: number, ...cues: (Cue | `${Cue}|${string}`)[]];

export const traits: Partial<Record<FigureName, Trait>> = {
  equity: ['player', 1, 'equity|prize|qualify|ev'],
  'equity-share': ['player', -1, 'equity|prize', 'share'],
  'prize-equity': ['player', -0.5, 'equity|prize', 'prize'],
  'bounty-equity': ['player', -0.5, 'equity|bounty', 'bounty'],
  bounty: ['player', -1, 'bounty'],
  'bounty-pool': ['spot', -1, 'bounty', 'total'],
  'place-probability': ['playerPlace', 1, 'chance'],
  'place-equity': ['playerPlace', -1.5, 'equity|prize'],
  'top-two-probability': ['order', -1.5, 'chance'],
  'chip-share': ['player', 0, 'chips', 'share|chips|chance'],
  'chip-value': ['player', -1.5, 'equity', 'per'],
  'resized-equity': ['resized', -1, 'equity|qualify', 'times'],
  'resized-equity-change': ['resized', -2, 'equity|change', 'change|gain|cost'],
  'resized-equity-ratio': ['resized', -2, 'ratio|times'],
  'resized-stack': ['resized', -3, 'chips', 'times'],
  stack: ['player', 1, 'chips'],
  'total-chips': ['spot', -1, 'chips', 'total'],
  payout: ['place', 1, 'prize'],
  'prize-pool': ['spot', -1, 'prize', 'total'],
  'icm-deal': ['player', -1, 'deal', 'prize'],
  'chip-chop': ['player', -1, 'chop'],
  'even-split': ['player', -1, 'even'],
  'average-bubble-factor': ['player', -1, 'factor', 'average'],
  'required-equity': ['hand', 1.5, 'required'],
  'chip-required-equity': ['hand', 0, 'required|potOdds', 'chips|potOdds'],
  'required-equity-without-bounties': ['hand', 0, 'required', 'without'],
  'risk-premium': ['hand', 0, 'premium'],
  'bubble-factor': ['hand', 1, 'factor'],
  'break-even-ratio': ['hand', -1, 'ratio'],
  'equity-after-fold': ['outcome', 0, 'equity|prize|qualify|ev', 'fold'],
  'equity-after-win': ['outcome', 0, 'equity|prize|qualify|ev', 'win'],
  'equity-after-lose': ['outcome', 0, 'equity|prize|qualify|ev', 'lose'],
  'equity-after-tie': ['hand', -2, 'equity|prize', 'tie'],
  'stack-after-fold': ['hand', -1, 'chips', 'fold'],
  'stack-after-win': ['hand', -0.5, 'chips', 'win'],
  'stack-after-lose': ['hand', -0.5, 'chips', 'lose'],
  'chips-lost': ['hand', -1.5, 'chips', 'cost'],
  'chips-gained': ['hand', -1.5, 'chips', 'gain'],
  'prize-lost': ['hand', 0, 'lose|cost', 'cost|lose'],
  'prize-gained': ['hand', 0, 'win|gain', 'gain'],
  'call-chips': ['hand', -1, 'chips', 'ev|average'],
  'call-equity': ['hand', -0.5, 'equity|prize', 'ev|average'],
  'chip-ev': ['hand', 0, 'chips', 'ev|gain|cost'],
  'prize-ev': ['hand', 0, 'prize|equity|average', 'ev|gain|cost'],
  'call-or-fold': ['hand', 0, 'verdict|prize|equity'],
  'chip-call-or-fold': ['hand', -1, 'chips'],
  'bet-chip-ev': ['hand', -1, 'shove', 'ev'],
  'bet-prize-ev': ['hand', -1.5, 'shove', 'ev', 'prize'],
  'break-even-fold-rate': ['hand', -1, 'foldRate|fold', 'required'],
  'chip-break-even-fold-rate': ['hand', -2, 'foldRate|fold', 'required', 'chips'],
  'head-cash': ['hand', -0.5, 'bounty', 'cash'],
  'head-in-chips': ['hand', -1.5, 'bounty', 'chips'],
  'head-in-big-blinds': ['hand', -1, 'bounty', 'bigBlinds|equity'],
  ev: ['spot', 0, 'ev'],
  'pot-odds': ['spot', 0, 'potOdds|required'],
  'call-ev': ['spot', 0, 'ev|equity|call'],
  'outs-probability': ['spot', 0, 'outs|chance|winRate|equity'],
  pot: ['spot', -0.5, 'pot'],
  call: ['spot', -1, 'call|shove'],
  win: ['spot', -0.5, 'winRate|equity|win'],
  'hand-equity': ['cards', 0.5, 'winRate|equity'],
  'hand-win': ['cards', -0.5, 'win'],
  'hand-tie': ['cards', -1, 'tie'],
  'hand-lose': ['cards', -1, 'lose'],
  outs: ['cards', -1, 'outs'],
  boards: ['spot', -1, 'boards'],
};

/** The chance of finishing in the money, which a formula gives. */
export const cashingTrait: Trait = ['player', 0, 'cashing|qualify'];

/** The figures of `<icm-solved>`. */
export const solvedTraits = {
  shoves: ['spot', 0, 'shove|range'],
  calls: ['spot', 0, 'call|range'],
  gain: ['spot', -1, 'ev|gain|cost'],
  equity: ['spot', -2, 'equity|average'],
  'fold-rate': ['spot', -1, 'fold|foldRate'],
} satisfies Record<string, Trait>;

export type { Trait };
