import type { FigureSentences } from '../../types.js';

export default {
  figures: {
    'required-equity': 'コールの必要勝率',
    'chip-required-equity': 'チップEVでの必要勝率',
    'risk-premium': 'リスクプレミアム',
    'bubble-factor': '[{villain:seat}に対する{hero:seat}の]バブルファクター',
    'break-even-ratio': '必要勝率の比（ICM ÷ チップEV）',
    'average-bubble-factor': '{player:seat}のバブルファクターの平均',
    'equity-after-fold': '[{acting:seat}が]降りたときの[{other:seat}の]賞金期待値',
    'equity-after-win': '[{acting:seat}が]勝ったときの[{other:seat}の]賞金期待値',
    'equity-after-tie': '引き分けたときの[{other:seat}の]賞金期待値',
    'equity-after-lose': '[{acting:seat}が]負けたときの[{other:seat}の]賞金期待値',
    'stack-after-fold': '[{acting:seat}が]降りたときの[{other:seat}の]スタック',
    'stack-after-win': '[{acting:seat}が]勝ったときの[{other:seat}の]スタック',
    'stack-after-tie': '引き分けたときの[{other:seat}の]スタック',
    'stack-after-lose': '[{acting:seat}が]負けたときの[{other:seat}の]スタック',
    'chips-lost': 'コールで賭けるチップ',
    'chips-gained': '勝つと増えるチップ',
    'prize-lost': '負けたときに失う賞金期待値',
    'prize-gained': '勝ったときに増える賞金期待値',
    'call-chips': 'コールしたときのスタックの期待値',
    'call-equity': 'コールしたときの賞金期待値',
    'chip-ev': 'コールのチップEV',
    'prize-ev': 'コールの賞金EV',
    'call-or-fold': 'コールかフォールドか',
    'chip-call-or-fold': 'チップEVでの判断',
    'bet-chip-ev': 'ベットのチップEV',
    'bet-prize-ev': 'ベットの賞金EV',
    'break-even-fold-rate': 'ベットに必要なフォールド率',
    'chip-break-even-fold-rate': 'ベットに必要なフォールド率（チップEV）',
    'icm-deal': 'ICMディールでの{player:seat}の受取額',
    'chip-chop': 'チップチョップでの{player:seat}の受取額',
    'even-split': '均等割りでの{player:seat}の受取額',
  },
  steps: {
    'after-fold': 'フォールド[（チップ{stack:chips}）]',
    'after-win': '勝ち[（チップ{stack:chips}）]',
    'after-tie': '引き分け[（チップ{stack:chips}）]',
    'after-lose': '負け[（チップ{stack:chips}）]',
    'after-villain-folds': '相手がフォールド[（チップ{stack:chips}）]',
    lost: '負けて失う分',
    gained: '勝って増える分',
    'required-equity': '必要勝率',
    'chip-required-equity': 'チップEVでの必要勝率',
    'bubble-factor': '失う分 ÷ 増える分[を、チップの比（{lost:chips} ÷ {gained:chips}）で割る]',
    'factor-against': '対 {villain:seat}',
    'after-call': 'ショーダウンの期待値',
    'after-bet': 'ベットしたときの期待値',
    'against-folding': 'フォールドとの差',
    'before-rounding': '丸める前',
  },
  mistakes: {
    'chips-not-prizes':
      'それはチップEVでの値です。ICMでは、同じ枚数でも負けの損と勝ちの得が違います。',
    'factor-times-pot-odds':
      'バブルファクターをポットオッズにそのまま掛けています。掛けてよいのは「必要勝率の比」のほうです。',
    'loss-and-gain-swapped': '失う分と増える分が逆になっています。',
    'loser-gets-nothing': '負けたら0として計算しています。負けても{left:prize}は残ります。',
    'risk-premium-only': 'それはリスクプレミアムだけの値です。チップEVでの必要勝率を足します。',
    'other-bubble-factor':
      'バブルファクター（失う分 ÷ 増える分）と、必要勝率の比を取り違えています。',
    'dead-money-ignored':
      'デッドマネーの分が入っていません。「失うチップ ÷ 得るチップ」でさらに割ります。',
    'fold-not-subtracted': 'それは手元に残る分です。フォールドしたときの値を引きます。',
    'folds-left-out':
      '必ずコールされる前提になっています。相手が降りればポットはそのまま手に入ります。',
    'chips-say-call':
      'それはチップEVでの判断です。コールでチップは平均{chips:chips}増えますが、賞金期待値は{prize:prize}減ります。',
    'call-too-loose':
      'エクイティが足りません。コールすると平均で[賞金期待値が{prize:prize}][チップが{chips:chips}]減ります。',
    'fold-too-tight':
      'エクイティは足りています。コールすると平均で[賞金期待値が{prize:prize}][チップが{chips:chips}]増えます。',
  },
} satisfies FigureSentences<'decisions'>;
