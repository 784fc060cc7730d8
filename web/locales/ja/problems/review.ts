import type { ProblemSentences } from '../../types.js';

export default {
  'table-chips-change':
    '{number}ハンド目でテーブルのチップ合計が変わっています。ほかのテーブルの人数とチップ合計を入力してください。リバイによるもので、ほかのテーブルがなければ0人にします。',
  'more-places-than-seats':
    '{value}位までがインマネですが、テーブルは{seats}人がけです。ほかのテーブルの人数とチップ合計を入力してください。ファイナルテーブルなら0人にします。',
  'place-beyond-table':
    '{number}ハンド目に{place}位で敗退した人がいるので、ほかのテーブルがあったはずです。その人数とチップ合計を入力してください。',
  'fewer-left-than-seated':
    '{number}ハンド目は自分のテーブルに{seats}人います。それ以上の人数にしてください。',
  'no-chips-for-others':
    '{number}ハンド目で、ほかのテーブルのチップがなくなります。エントリー数と初期スタックを確かめてください。',
  'no-players-for-others':
    '{number}ハンド目で、ほかのテーブルにチップがあるのに人がいなくなります。人数を増やすか、そのハンドからの人数を追加してください。',
  'field-given-twice':
    '残り人数と、ほかのテーブルのプレイヤーは、どちらか一方だけを入力してください。',
  'several-tournaments': '複数のトーナメントのハンドが混ざっています。1つずつ復習してください。',
  'hand-does-not-fit':
    '{number}ハンド目の内容に矛盾があります。アクションの順番、ベット額とスタック、カード、結果を確かめてください。',
  'rebuy-assumed':
    '{number}ハンド目でテーブルのチップ合計が変わっています。リバイやアドオンでなければ、ほかのテーブルの人数を入力してください。',
} satisfies ProblemSentences<'review'>;
