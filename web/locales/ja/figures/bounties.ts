import type { FigureSentences } from '../../types.js';

export default {
  figures: {
    'prize-equity': '{player:seat}の賞金期待値のうち順位分',
    'bounty-equity': '{player:seat}の賞金期待値のうちKO分',
    bounty: '{player:seat}のバウンティ',
    'bounty-pool': '残っているバウンティの合計',
    'required-equity-without-bounties': 'バウンティがない場合の必要勝率',
    'head-cash': '{villain:seat}に勝つとすぐ受け取るバウンティ',
    'head-in-chips': '{villain:seat}のバウンティのチップ換算',
    'head-in-big-blinds': '{villain:seat}のバウンティのBB換算',
  },
  steps: {
    'counted-stack': '{player:seat}のスタック × スキル',
    'prize-part': '順位分',
    'bounty-part': 'KO分：チップの割合 × バウンティの合計',
    parts: '順位分 + KO分',
    'parts-with-cash': '順位分 + 今後のKO分 + すぐ受け取る額',
    'head-cash': 'すぐ受け取る額',
    'head-in-chips': 'すぐ受け取る額 ÷ 残りの賞金とバウンティ × 全チップ',
  },
  mistakes: {
    'head-ignored': 'バウンティを計算に入れていません。バウンティも賞金期待値の一部です。',
    'whole-head-as-cash':
      'バウンティの全額を受け取れるものとしています。すぐ受け取るのは一部で、残りは自分のバウンティに加わります。',
    'head-not-covered':
      '相手をカバーしていないのに、バウンティを数えています。勝っても相手は敗退しません。',
  },
} satisfies FigureSentences<'bounties'>;
