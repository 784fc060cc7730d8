import type { ProblemSentences } from '../../types.js';

export default {
  'zero-amount': '{field}が0になっています。0より大きい値にしてください。',
  'chances-not-one': '確率の合計が{value:chance}です。合計が100%になるようにしてください。',
  'win-and-tie-over-one':
    '勝率{win:chance}と引き分け率{value:chance}の合計が100%を超えています。どちらかを下げてください。',
  'hero-is-villain': '自分と相手が同じプレイヤーです。別々のプレイヤーを選んでください。',
  'seat-is-busted': '{field}のスタックが0です。チップのあるプレイヤーを選んでください。',
  'not-one-per-seat':
    '{players}人に対して{field}が{value}件です。1人に1つずつ、全員分を指定してください。',
  'posted-over-stack':
    'スタック {stack} のプレイヤーが {value} を出しています。スタックは、ブラインドやアンティを払う前の額にしてください。',
  'third-player-all-in':
    '3人目のプレイヤーが {value} でオールインしています。計算できるのは1対1の場面だけです。ほかの人にはチップが残るようにしてください。',
  'bet-over-stack': 'ベット額 {value} が手持ちのチップを超えています。{most} 以下にしてください。',
  'bet-under-posted':
    'ベット額 {value} が、すでに出ているベットより少なくなっています。総額で {least} 以上にしてください。',
  'villain-cannot-fold':
    'ベット額 {value} では相手が追加で払うチップがなく、フォールドは起こりません。額を増やすか、コールの判断として計算してください。',
  'matrix-too-large':
    '一覧表にできるのは{limit}人までです（現在{value}人）。自分を選ぶと、その行だけ計算できます。',
  'matrix-row-too-large':
    'バブルファクターを1行まとめて出せるのは{limit}人までです（現在{value}人）。相手を決めて、コールの判断として計算してください。',
  'not-one-factor': 'バブルファクターと必要勝率の比のどちらか一方だけを指定してください。',
  'left-over-first-prize':
    '優勝者に残す額 {value} が1位の賞金を超えています。{most} 以下にしてください。',
  'unit-too-small': '丸める単位 {value} は賞金に対して細かすぎます。{least} 以上にしてください。',
  'pot-under-call':
    'ポット {value} がコール額 {call} より少なくなっています。相手のベットを含めたか確認してください。',
  'nothing-to-call':
    '追加で払うチップがないため、フォールドはショーダウンでの負けと同じ扱いになり、バブルファクターは求められません。',
  'no-prize-at-stake':
    '勝っても負けても賞金期待値がほぼ変わらない場面（賞金が均等、通過が確定など）では、必要勝率とバブルファクターは求められません。',
  'no-prize-to-gain':
    '勝っても賞金期待値がほぼ増えない場面（通過が確定など）では、0で割ることになるため、バブルファクターは求められません。',
  'losing-pays-more':
    'この賞金配分では、勝つより負けるほうが得な場合があります。そのときの必要勝率は、下限ではなく上限です。',
  'busted-have-no-factor': 'チップのないプレイヤーには、バブルファクターはありません。',
  'no-equity-suffices':
    'このポットオッズで比が {value} だと必要勝率は100%以上になり、コールで得をするハンドはありません。バブルファクターと取り違えていないか確認してください。',
  'no-break-even-fold-rate':
    '相手を降ろしても賞金期待値がほぼ増えないか、かえって減るため、フォールド率が高くてもこのベットは得になりません。',
  'chop-over-first-prize':
    'チップチョップでは、1位の賞金（このディールでは {value}）より多く受け取る人がいます。優勝しても届かない額です。',
  'first-prize-under-second':
    '優勝者に {value} を残すと、1位の賞金が2位を下回ります。逆転させないには {most} 以下にしてください。',
  'busted-keep-prizes':
    'チップのないプレイヤーはディールに加わらず、着順どおりの賞金を受け取ります。',
  'odd-sum-to-leader':
    '丸める単位に満たない端数 {value} は、チップが最も多い人が受け取ります（受け取ると本来の額を1単位以上超える人は除きます）。',
  'deal-leaves-bounties': 'ディールで分けるのは順位賞金だけです。バウンティは含みません。',
  'percentages-miss-pool': '配分の合計が100%ではなく{value}%です。入力どおりに計算しています。',
} satisfies ProblemSentences<'decisions'>;
