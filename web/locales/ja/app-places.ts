import type en from '../en/app-places.js';

export default {
  places: { decide: '判断', prizes: '賞金', review: '復習', learn: '学ぶ', more: 'その他' },
  questions: {
    home: { title: 'ICM Lab', hint: '' },
    'calculator/decide': { title: '勝負する？ 降りる？', hint: '自分のハンドで判定' },
    'calculator/equity': {
      title: 'チップは賞金でいくら？',
      hint: 'ICMで見た、各自の賞金期待値と着順',
    },
    'calculator/deal': {
      title: 'ディールでどう分ける？',
      hint: '全員に見せて、そのまま送れる分配額',
    },
    'calculator/bubble': {
      title: '誰との勝負が危ない？',
      hint: '全員の組み合わせのバブルファクター',
    },
    'calculator/compare': { title: '条件が変わったら？', hint: 'スタックや賞金を変えて比べる' },
    review: { title: 'どこでミスした？', hint: 'オールインとフォールドを判定' },
    lessons: { title: 'レッスン', hint: '数字を動かしながら読む' },
    trainer: { title: 'トレーナー', hint: 'オールインの判断を、実戦形式で練習する' },
    drills: { title: 'ドリル', hint: '毎回違う問題で、計算を練習する' },
    more: { title: 'その他', hint: '' },
    saved: { title: '保存した場面', hint: '名前を付けた場面、最近の入力、バックアップ' },
    'hands/equity': { title: 'どのハンドが有利？', hint: 'ハンドやレンジ同士のエクイティ' },
    'hands/range': { title: 'このレンジは何%？', hint: 'レンジを作ってコンボを数える' },
    'odds/pot': { title: 'オッズは合っている？', hint: 'ポットオッズとコールの期待値' },
    'odds/outs': { title: 'ドローは何%で引ける？', hint: 'アウツから確率を出す' },
    'odds/ev': { title: '平均するといくら得？', hint: '結果と確率から期待値を出す' },
    'odds/convert': { title: 'そのBFなら何%必要？', hint: 'バブルファクターを必要勝率に直す' },
    settings: { title: '設定', hint: '言語、テーマ、オフライン' },
  },
  builder: {
    short: '記事に埋め込む',
    title: '自分の記事に埋め込む',
    hint: '記事の数値を検算し、動く表やクイズを足せます。',
  },
  home: {
    claim: 'そのチップ、賞金でいくら？',
    about:
      'ポーカートーナメントの[スタック](stack)が賞金でいくらになるかを[ICM](icm)で求め、勝負するか降りるかを判定する計算機です。',
    sample: 'サンプル',
    caption: '残り3人の、それぞれの[賞金期待値](equity)',
    chips: (stack) => `${stack}チップ`,
    worth: (prizes) => `賞金は${prizes}。チップが半分あっても、賞金の半分にはなりません。`,
    starts: {
      decide: { title: 'コールか降りるか', hint: '自分のハンドで判定' },
      review: { title: 'ハンドを復習', hint: '履歴からミスを探す' },
      deal: { title: 'ディールする', hint: '賞金を公平に分ける' },
      learn: { title: '3分で学ぶ', hint: 'ICMが初めての方へ' },
    },
  },
} satisfies typeof en;
