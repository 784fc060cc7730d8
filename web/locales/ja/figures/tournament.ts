import type { FigureSentences } from '../../types.js';

export default {
  figures: {
    equity: '{player:seat}の賞金期待値',
    'place-probability': '{player:seat}が{place:place}になる確率',
    'top-two-probability': '{hero:seat}が1位、{villain:seat}が2位になる確率',
    'place-equity': '{player:seat}の賞金期待値のうち{place:place}の分',
    'chip-share': '{player:seat}のチップの割合',
    'equity-share': '{player:seat}の賞金期待値の割合',
    'chip-value': '{player:seat}のチップ[{per:chips}枚あたり]の価値',
    'resized-equity': 'チップが{stackFactor}倍になったときの{player:seat}の賞金期待値',
    'resized-equity-change': 'チップが{stackFactor}倍になったときの{player:seat}の賞金期待値の増減',
    'resized-equity-ratio': 'チップが{stackFactor}倍になったときの{player:seat}の賞金期待値の倍率',
    'resized-stack': '{stackFactor}倍になった{player:seat}のスタック',
    'resized-stack-change': '{stackFactor}倍になったときの{player:seat}のスタックの増減',
    stack: '{player:seat}のスタック',
    'total-chips': 'チップの合計',
    payout: '{place:place}の賞金',
    'prize-pool': '賞金総額',
    players: '残り人数',
  },
  steps: {
    'first-place': '{player:seat}が1位：全チップに占める割合',
    'place-branch': '{first:seat} → {second:seat}[ → {third:seat}][ → {fourth:seat}] の順',
    'place-sum': '{player:seat}が{place:place}：上の各着順の合計',
    'place-summarised': '{player:seat}が{place:place}：場合が多いため合計のみ',
    'place-settled': '{player:seat}が{place:place}：敗退した人は下位の順位で確定',
    'place-prize': '{place:place}：確率 × 賞金',
    'lower-prizes': '{from:place}〜{to:place}の分の合計',
    'equity-sum': '{player:seat}の賞金期待値',
    'equity-now': 'チップ{stack:chips}での{player:seat}の賞金期待値',
    'equity-resized': 'チップ{stack:chips}での賞金期待値',
    figure: '答え',
  },
  mistakes: {
    miscalculation: 'どこでずれたか、計算の手順と見比べてみましょう。',
    'share-of-chips':
      '賞金をチップの割合で分けています。[{player:seat}は最低でも{sure:prize}もらえるので、]その割合どおりにはなりません。',
    'first-prize-only': '1位の賞金しか数えていません。2位以下の分も足します。',
    'prize-of-current-rank':
      'それは{player:seat}の今のチップ順位（{place:place}）の賞金です。順位はまだ入れ替わります。',
    'even-split': 'それは均等に分けた値で、スタックの差が入っていません。',
    'last-prize-left-out': '{place:place}の賞金を足し忘れています。',
    'chance-of-first-place': 'チップの割合は1位になる確率です。{place:place}には使えません。',
    'winners-chips-left-in':
      '全チップで割り続けています。先に順位が決まった人のチップは除いて割ります。',
    'this-place-or-better': 'それは{place:place}以内に入る確率です。',
    'all-places-alike': 'どの順位も同じ確率とみなしていて、スタックの差が入っていません。',
    'value-follows-chips': '価値がチップに比例するとみなしています。ICMでは比例しません。',
    'share-of-the-others': '自分以外のチップで割っています。自分の分も含めた合計で割ります。',
  },
} satisfies FigureSentences<'tournament'>;
