import type en from '../en/course.js';

export default {
  levels: { start: '入門', basic: '初級', middle: '中級', high: '上級' },
  number: (number) => `レッスン ${number}`,
  level: '難易度',
  importance: '重要度',
  hint: '点線の付いた用語は、タップすると説明が出ます。入力欄のある例は、数字を書き換えると本文も図も計算し直されます。',
  noVerdict: 'この数字では答えが決まりません。書き換えるか、元に戻してください。',
  contents: '目次',
  terms: '用語',
  site: 'サイト',
  all: 'レッスン一覧',
  language: '日本語',
  sequence: '前後のレッスン',
  previous: '前のレッスン',
  next: '次のレッスン',
  afterLast: '次の一歩',
  calculator: '自分のテーブルを計算してみる',
  inSteps: 'アプリで少しずつ読む',
  standing: (right, wrong, unanswered) => {
    if (right + wrong === 0) return 'クイズにはまだ答えていません。';
    const score = `${right + wrong}問中${right}問正解`;
    return unanswered > 0 ? `${score}、あと${unanswered}問` : score;
  },
  path: {
    lead: (finished, lessons) =>
      finished > 0
        ? `全${lessons}レッスンのうち、${finished}つを終えました。`
        : `全${lessons}レッスン。いつでも続きから読めます。`,
    begin: '始める',
    resume: '続きから読む',
    reading: '読みかけ',
  },
  reader: {
    steps: '前後のステップ',
    back: '戻る',
    next: '次へ',
    skip: 'あとで答える',
    again: '読み直す',
    onePage: '1ページで通して読む',
    end: '結果',
    finished: 'レッスン完了',
    readThrough: '最後まで読みました',
    question: (number) => `第${number}問`,
    right: '正解',
    wrong: '不正解',
    unanswered: '未回答',
    trainer: 'トレーナーで練習する',
    loading: 'レッスンを読み込んでいます…',
    notLoaded: 'レッスンを読み込めませんでした。通信を確かめて、もう一度お試しください。',
    retry: 'もう一度読み込む',
  },
  lessons: {
    'three-minutes': {
      title: '3分でわかるICM',
      lead: 'チップが2倍なら、賞金も2倍？',
      description:
        '3人のテーブルでチップを動かして、チップが増えるほどには価値が増えないことを確かめます。',
      importance: 'すべてのレッスンの出発点',
    },
    'expected-value': {
      title: '期待値とポットオッズ',
      lead: 'そのコールは、長い目で見て得か、損か。',
      description:
        'コールが得か損かを、期待値とポットオッズで判断します。サイコロの例から始めて、アウツの数え方、実際のハンドまで。',
      importance: 'すべての判断の土台',
    },
    icm: {
      title: 'ICMとバブル',
      lead: 'そのチップは、順位点にすると何点か。',
      description:
        'チップを順位点に換算するICMを手計算で追い、勝率が5割を超えていてもバブルでは降りる理由を、数字を動かしながら確かめます。',
      importance: 'トーナメントでは必須',
    },
    'chip-ev-vs-prize-ev': {
      title: 'チップEVと賞金EV',
      lead: '「期待値がプラス」とは、何が増えることなのか。',
      description:
        'チップが増えるコールで、順位点が減ることがあります。3人の例を最後まで計算して、2つの期待値が食い違う理由を確かめます。',
      importance: 'インマネが近づいたら必須',
    },
    'bubble-factor': {
      title: 'バブルファクター',
      lead: '負けの痛みは、勝ちの喜びの何倍か。',
      description:
        'バブルファクターの定義、必要勝率への正しい直し方、そして経験則がどこで外れるかを、実際のコールレンジで確かめます。',
      importance: '終盤の成績を左右する',
    },
    'push-or-fold': {
      title: 'プッシュ/フォールド',
      lead: '残り10BB。どのハンドでオールインするか。',
      description:
        'ショートスタックのオールインとコールのレンジを計算し、バブル、ポジション、相手の癖でどう変わるかを確かめます。',
      importance: 'どのトーナメントの終盤にも出てくる',
    },
    'satellites-and-points': {
      title: 'サテライトとランクマッチ',
      lead: '配分が変われば、AAさえフォールドになる。',
      description:
        '出場権を争うサテライトと、マイナスの順位点があるランクマッチで、ICMの答えがどう変わるかを確かめます。',
      importance: 'その形式で打つなら必須',
    },
    bounties: {
      title: 'バウンティ',
      lead: '相手を飛ばす報酬は、コールをどこまで広げるか。',
      description:
        'KOとPKOの賞金期待値と必要勝率を、カバーする側とされる側の両方で計算し、バウンティをBBに換算する目安を確かめます。',
      importance: 'KOやPKOでは必須',
    },
    'what-icm-leaves-out': {
      title: 'ICMが見ていないもの',
      lead: 'その数字は、どこまで信じてよいか。',
      description:
        '実力の差とこれから回るブラインドを計算に加え、実際のトーナメントでICMがどのくらい当たるかを調べた研究を紹介します。',
      importance: '僅差の判断を左右する',
    },
  },
} satisfies typeof en;
