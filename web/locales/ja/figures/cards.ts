import type { FigureSentences } from '../../types.js';

export default {
  figures: {
    'hand-equity': '{player:seat}のハンドのエクイティ',
    'hand-win': '{player:seat}が単独で勝つ確率',
    'hand-tie': '{player:seat}が引き分ける確率',
    'hand-lose': '{player:seat}が負ける確率',
    boards: 'ありうるボードの数',
    outs: '{player:seat}のハンドのアウツの枚数',
  },
  steps: {
    wins: '{hand:cards} が勝つ',
    ties: '引き分け',
    'hand-equity': 'エクイティ：勝率 + 引き分けの山分け',
    outs: 'アウツ：{cards:cards}',
  },
  mistakes: {
    'other-hands': 'それは相手側の値です。',
    'ties-as-wins': '引き分けを勝ちとして数えています。',
    'coin-flip': 'ハンドの強さを同じとみなしています。',
    'every-improvement': '役はできても逆転できないカード（{cards:cards}）まで数えています。',
  },
} satisfies FigureSentences<'cards'>;
