import type en from '../en/review.js';

export default {
  grades: { fine: '問題なし', slight: '小さなミス', mistake: 'ミス', blunder: '大きなミス' },
  plays: { fold: 'フォールド', shove: 'オールイン', call: 'コール' },
  kinds: {
    'missed-shove': 'オールインすべきハンドでのフォールド',
    'loose-shove': 'フォールドすべきハンドでのオールイン',
    'missed-call': 'コールすべきハンドでのフォールド',
    'loose-call': 'フォールドすべきハンドでのコール',
  },
  commonest: 'いちばん多いミスは、{kind}です（{mistakes}回中{count}回、損失{loss}）。',
  noMistakes: 'ミスは見つかりませんでした。',
  nothingJudged: '判定できるオールインやフォールドはありませんでした。',
  and: 'と',
  ranges: {
    shove: '有効スタック{stack}BBでのレンジは{share}です。',
    call: '相手は{against}です。',
  },
  opponent: '{position}（レンジ{share}）',
  opponentWithoutRange: '{position}（均衡ではオールインしない場面のため、全ハンドと仮定）',
  unjudged: {
    'before-start': '復習を始めるハンドより前のハンドです。',
    'not-dealt-in': '自分にカードが配られていません。',
    'no-decision':
      '全員がフォールドしたか、ブラインドだけでオールインになり、選ぶ余地がありません。',
    'too-deep': '有効スタックが{limit}BBを超えています。',
    'facing-raise': '自分より前に、オールインではないレイズが入っています。',
    'facing-call': '自分より前に、オールインではないコールが入っています。',
    'not-all-in': '自分がオールインせずに、コールかレイズをしています。',
    'too-many-in': 'すでに3人がオールインしています。',
    'cards-unknown': '自分のカードが記録されていません。',
  },
  assumption: '相手は、全員がオールインかフォールドを選ぶ均衡どおりにプレイするものとしています。',
  forStudy: 'プレイ後の学習のための機能です。',
  files: {
    inFile: '{file}：{sentence}',
    'too-much-text': 'テキストの合計が10 MBを超えています。何回かに分けて読み込んでください。',
    'too-many-files': 'ファイルが5,000個を超えています。何回かに分けて読み込んでください。',
    'too-many-hands': '上限の50,000ハンドを超えています。何回かに分けて読み込んでください。',
    'broken-zip':
      'zipが壊れているか、パスワードがかかっています。展開してから、中のテキストファイルを読み込んでください。',
    'empty-zip': 'zipの中にファイルがありません。',
    'not-text':
      'テキストファイルではありません。保存されたハンド履歴をそのまま読み込んでください。',
    'summary-only':
      'トーナメントのサマリーだけで、ハンドがありません。ハンド履歴と一緒に読み込んでください。',
  },
} satisfies typeof en;
