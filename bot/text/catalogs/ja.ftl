### Japanese. Model-written; no native speaker has checked it.
### Address: です・ます, with あなた only where it is needed. Names take no さん. The bot is ボット.
### table テーブル · seat 席 · lobby ロビー · host ホスト (of the bot: 運営者) · turn 番, ターン
### hand 手札 · bank 山札 · ask 聞く, 質問 · quartet カルテット · token コマ · wild ワイルド
### square マス · column 列 · four in a row 4つ並び · line of three 3つ並び · tiebreak タイブレーク
### rating レート · standings, board ランキング · shared win 同時勝利 · void 無効
### friendly フレンドリー戦 · practice 練習 · hint ヒント · review ふり返り · replay リプレイ
### thread スレッド · ping メンション · DM DM · role ロール · computer CPU (よわい, ふつう, つよい)
### puzzle パズル · streak 連勝 (games), 連続記録 (days) · tournament 大会 · round ラウンド
### organizer 主催者 · points 得点 · rivals (the score that breaks ties) 相手点
### league リーグ戦 · time bank 持ち時間 · check-in チェックイン · blitz ブリッツ · break 休憩
### Event イベント · time zone タイムゾーン · weekly night 定例大会 · Another もう1問

language-name = 日本語
list-separator = 、
former-player = 元プレイヤー
quartets-title = Color Quartets
befour-title = BeFOUR You Know

command-quartets = Color Quartets：同じ色を4枚集めよう
command-quartets-start = Color Quartetsのゲームを開きます
command-quartets-ask = 自分の手札にある色を、相手も持っているか聞きます
command-quartets-hand = 手札を見ます。ほかの人には見えません
command-quartets-table = テーブルをチャンネルの一番下に移動します
command-befour = BeFOUR You Know：色を隠して四目並べ
command-befour-start = BeFOUR You Knowのゲームを開きます
command-befour-place = 引いたコマを空きマスに置きます
command-befour-color = 自分の秘密の色を見ます。ほかの人には見えません
command-befour-board = 盤面をチャンネルの一番下に移動します
command-befour-lines = 盤面や、あるマスを通る有効ラインを文章で表示します
command-join = 席に着きます。時間切れで失った席に戻ることもできます
command-leave = 退出します。ゲーム中はCPUが席を引き継ぎます
command-begin = カードや色を配って、ゲームを始めます
command-stop = 自分のロビーを閉じるか、ゲームの中止に投票します
command-remove = モデレーター用：プレイヤーを席から外します
command-rules = 遊び方を図つきで説明します
command-help = 遊び方、練習ゲーム、プライバシーについて
command-settings = DMと言語の設定（管理者はサーバーの設定も）
option-computers = 参加させるCPUの人数
option-level = CPUの強さ（省略すると「ふつう」）
option-pace = 1ターンの制限時間
option-first = 最初にプレイする人
option-language = テーブルの言語
option-invite = メンションして席を取っておく人
option-invite-another = ほかに招待する人
option-removed = 席から外す人
option-moderator-reason = モデレーター用：理由（全員に公開されます）
option-asked = 聞く相手
option-color = 手札にある色
option-square = 列と行（例：d4）
quartets-option-open_log = ハウスルール：これまでの質問をいつでも見られます
befour-option-tiebreak = ハウスルール：引き分けにせず、3つ並びが最も多い人の勝ちにします
pace-blitz = 1ターン30秒

pace-live = 1ターン2分
pace-relaxed = 1ターン15分
pace-slow = 1ターン1日
pace-none = 時間制限なし
pace-blitz-choice = ブリッツ：1ターン30秒
pace-live-choice = リアルタイム：1ターン2分
pace-relaxed-choice = ゆったり：1ターン15分
pace-slow-choice = じっくり：1ターン1日
pace-none-choice = 時間制限なし：30日間動きがないと無効
level-easy-choice = よわい
level-medium-choice = ふつう
level-hard-choice = つよい
level-easy-option = CPU：よわい
level-medium-option = CPU：ふつう
level-hard-option = CPU：つよい
level-easy-about = 見落としがちで、すぐ忘れます
level-medium-about = 慎重で、何も忘れません
level-hard-about = あなたの秘密を見抜きます
level-easy-seat = { $name }（CPU・よわい）
level-medium-seat = { $name }（CPU・ふつう）
level-hard-seat = { $name }（CPU・つよい）

lobby-join-button = 参加
lobby-leave-button = 退出
lobby-begin-button = 開始
lobby-add-button = CPUを追加
lobby-drop-button = CPUを外す
lobby-options-button = オプション
lobby-level-menu = CPUの強さ
lobby-rematch-heading = **{ $title }**：もう一戦！
lobby-seat-host = { $name }（ホスト）
lobby-seat-invited = { $name }（招待中）
lobby-seat-unpinged = { $name }（招待中・メンションなし）
lobby-seat-asked = { $name }（まだいますか？）
lobby-needs-players = あと{ $count }人必要です。「**参加**」か「**CPUを追加**」を押してください。
lobby-seats-held = 招待された人の席は取ってあります。「**参加**」を押してください。
lobby-changed-pace = ホストがペースを「{ $pace }」に変更しました。
lobby-changed-rules = ホストがハウスルールを変更しました。
lobby-changed-to-no-rules = ホストがハウスルールをオフにしました。
lobby-changed-to-rated = ホストがこのゲームをレート戦に変更しました。
lobby-changed-to-friendly = ホストがこのゲームをフレンドリー戦に変更しました。レート対象外で、全員がヒントを使えます。
lobby-changed-to-unrated = このゲームはレート対象外で、ヒントなしになりました。
lobby-changed-join-again = { $title }の席に残るには、もう一度「**参加**」を押してください。
lobby-awaits-rematch = 全員が「**参加**」を押すと始まります。
lobby-begin-without = 「**開始**」を押すと、残りの人を待たずに始まります。
lobby-awaits-answers = レート戦のため、しばらく前に参加した人がもう一度「**参加**」を押すと始まります。
lobby-begin-without-from = { $time }以降は、「**開始**」でその人たちを待たずに始められます。
lobby-open = 「**参加**」で席に着き、全員そろったら「**開始**」を押してください。
lobby-full = 満席です。「**開始**」を押しましょう！
lobby-ready = 準備ができたら「**開始**」を押してください。
lobby-first = 最初は{ $name }の番です。
lobby-first-if-joins = 最初は{ $name }の番です（参加した場合）。
lobby-summary = { $fewest }〜{ $most }人 · { $pace } · 操作がなければ{ $closes }に閉じます
lobby-brings-dm = 各プレイヤーの秘密の情報は、通知なしのDM1通で届きます。`/settings` でオフにできます。
lobby-closed = このロビーは閉じられました。`/{ $game } start` で新しく開けます。
lobby-closed-idle = 誰もゲームを始めなかったため、ロビーを閉じました。`/play` でほかのテーブルを探せます。
lobby-closed-deserted = 全員が退出したため、ロビーを閉じました。`/{ $game } start` で新しく開けます。
lobby-closed-unreachable = 1週間アクセスできなかったため、ロビーを閉じました。`/{ $game } start` で新しく開けます。
befour-offer-tiebreak = 3〜4人で慎重にプレイすると、たいてい引き分けになります。タイブレークありなら、そんなときは3つ並びが最も多い人の勝ちです。
befour-use-tiebreak = タイブレークを使う
befour-drop-tiebreak = タイブレークをやめる
quartets-use-open_log = ログを公開する
quartets-drop-open_log = ログ公開をやめる
options-heading = **ロビーのオプション**：フレンドリー戦はレート対象外で、全員がヒントを使えます。時間制限なしにもできます。
options-friendly-button = フレンドリー戦にする
options-rated-button = 通常戦にする
options-remove-menu = 席から外す人を選択

# Discord's relative time is "2分後", which takes に.
table-turn = **{ $name }の番**です（{ $ends }に時間切れ）。
table-turn-still = ⏰ まだ**{ $name }の番**です（{ $ends }に時間切れ）。
table-turn-no-clock = **{ $name }の番**です。
quartets-prompt = { $mention } 誰に聞きますか？
befour-prompt = { $mention } { $token }を引きました。どの列に置きますか？
table-covered = ⏰ **{ $name }**が時間切れのため、このターンはCPUが代わりにプレイします。
table-thinking = 🤖 **{ $name }**が考え中…
table-thinking-for = 🤖 **{ $name }**の代わりにCPUが考え中…
table-bank = ⏳ 持ち時間は{ $ends }になくなります。
table-bank-last = ⏳ このターンで持ち時間がなくなります。時間内にプレイしないと席を失います。
table-missed-last = 前のターンは時間切れでした。今回も時間切れになると席を失います。
table-missed-before = すでに2回以上、時間切れになっています。今回も時間切れになると席を失います。
table-played-on = 空いた席はCPUが引き継ぎます。
table-votes = 中止への投票：{ $votes }票（{ $needed }票で成立）。`/{ $game } stop` で投票できます。
table-first-absent = 最初の番に指名された人が参加しなかったため、通常のルールで決めました。
table-restored = バックアップから復元されたゲームのため、レート対象外で続行します。
table-friendly = フレンドリー戦：レート対象外で、全員がヒントを使えます。
table-busy = ただいま混み合っていて、テーブルやDMが遅れることがあります。制限時間は、テーブルに自分の番が表示されてから数えます。
table-no-dm = { $names }：DMを送れませんでしたが、大丈夫です。「**{ $button }**」を押すか `{ $command }` と入力すれば、自分だけに表示されます。
table-not-posted = 保存はできましたが、テーブルを表示できませんでした。表示できるまで時計は止めておきます。
table-hint-button = ヒント
table-log-button = ログ
table-rules-button = ルール
table-quit-button = 練習を終える
table-return-button = 席に戻る
quartets-secret-button = 自分の手札
befour-secret-button = 自分の色
quartets-ask-button = { $name }に聞く
log-heading = これまでの手順
log-empty = まだ誰もプレイしていません。
log-earlier-button = 前へ
log-later-button = 次へ

quartets-whom = 誰に聞きますか？
quartets-which-color = { $name }に、自分の手札のどの色を聞きますか？
quartets-color-button = { $color }（{ $count }）
quartets-move-button = { $name }に{ $color }を聞く
quartets-color-suggestion = { $card }・{ $drawing }（手札に{ $count }枚）
befour-which-column = { $token }を引きました。どの列に置きますか？
befour-which-square = { $token }をどのマスに置きますか？列も選び直せます。
befour-move-button = { $square }に置く
panel-turn-ends = { $ends }に時間切れです。
panel-turn-missed = ⏰ 時間切れで、その番は終わりました。
panel-bank-ends = ⏳ プレイしないと{ $ends }に席を失います。
panel-seat-back = 席に戻りました。
panel-vote-withdrawn = プレイを続けたので、中止への投票は取り消されました。
done-joined = 席に着きました。
done-asked = しばらく前に参加した人に、まだいるか確認しています。返事がそろうと始まります。
done-left = テーブルから退出しました。
done-voted = 中止に投票しました。成立にはプレイ中の全員の票が必要です。あなたがプレイを続けると、この票は取り消されます。
done-removed = そのプレイヤーを席から外しました。

ping-turn = { $title }であなたの番です。
ping-reminder = { $title }はまだあなたの番です。残りあと数時間です。
ping-invited = { $name }から{ $title }のお誘いです。「**参加**」を押して席に着きましょう。
ping-rematch = { $name }から{ $title }の再戦のお誘いです。受けるなら「**参加**」を押してください。
ping-can-begin = { $title }の人数がそろいました。「**開始**」を押すと始まります。
ping-still-there = まもなく{ $title }が始まります。まだいますか？プレイするなら「**参加**」を押してください。

verdict-win = 🏆 **{ $name }の勝ち！**
verdict-forfeit = 🏆 最後までテーブルに残った**{ $name }の勝ち**です。
verdict-shared = 🏆 **{ $names }の同時勝利！**
verdict-draw = 🤝 **引き分けです。**
void-stopped = **モデレーターが中止したため、このゲームは無効です。**
void-voted = **プレイヤー全員が中止に同意したため、このゲームは無効です。**
void-stopped-alone = **{ $name }が中止したため、このゲームは無効です。**
void-deserted = **プレイする人がいなくなったため、このゲームは無効です。**
void-idle = **30日間誰もプレイしなかったため、このゲームは無効です。**
void-no_channel = **チャンネルが削除されたため、このゲームは無効です。**
void-unreachable = **プレイヤーが1週間アクセスできなかったため、このゲームは無効です。**
void-called_off = **大会側で中止されたため、このゲームは無効です。**
void-dealt_again = **バックアップから復元されたゲームのため、大会の新しいスレッドで配り直します。**
void-practice_ended = **練習はおしまいです。またいつでもどうぞ！**
void-practice-idle = **時間切れのため、練習を終了しました。**
ending-rating = レート{ $rating }（{ $gain }）
ending-seat-unrated = レート対象外（プレイなし）
ending-provisional = 「?」は、始めたばかりのプレイヤーの暫定レートです。
unrated-computers = CPUがいるゲームは別に集計され、レートは変動しません。
unrated-friendly = フレンドリー戦は別に集計され、レートは変動しません。
unrated-restored = バックアップから復元されたゲームのため、レートは変動しません。
unrated-too_short = 全員に番が回る前に終わったため、このゲームは集計されません。
unrated-unplayed = 自分でプレイした人が2人未満のため、レートは変動しません。
unrated-practice = 練習は集計されません。
ending-rematch-button = 再戦
ending-review-button = ふり返り
ending-replay-button = リプレイ

dm-heading = **{ $title }**（**{ $server }** の { $channel }）
dm-heading-no-server = **{ $title }**（{ $channel }）
dm-back-button = テーブルに戻る
dm-departure-left = このゲームから退出しました。
dm-departure-timed_out = 時間切れが重なったため、席を失いました。
dm-departure-empty-bank = 持ち時間を使い切ったため、席を失いました。
dm-departure-removed = モデレーターによって、このゲームから外されました。
dm-departure-unknown = このゲームでは、途中であなたの席がなくなりました。
refusal-no-table = このチャンネルにゲームはありません。テーブルを探すなら `/play`、新しく開くなら `/{ $game } start`、参加中のテーブルを見るなら `/games` をどうぞ。

refusal-other-game = このチャンネルでは{ $title }をプレイ中です。`/{ $game }` で始まるコマンドを使ってください。
refusal-channel_busy = このチャンネルには、すでに{ $title }のゲームがあります。`/{ $game } { $table }` でここに表示できます。
refusal-server_full = このサーバーで同時に開けるテーブル数の上限（{ $limit }）に達しました。どれかが終わるまでお待ちください。
refusal-too_many_tables = ここで1人が参加できるテーブル数の上限（{ $limit }）に達しました。先にどれかを終えるか、退出してください。
refusal-too_fast = 1分間に開けるテーブル数の上限（{ $limit }）に達しました。少し待ってからお試しください。
refusal-too_many_seats = { $title }の定員（{ $limit }人）を超えています。招待する人かCPUを減らしてください。
refusal-over = そのゲームは終了しています。`/{ $game } start` で新しく開けます。
refusal-gone = そのボタンのテーブルは、もうありません。参加中のテーブルは `/games` で確認できます。
refusal-unreadable = そのゲームは読み込めなくなったため、片づけました。新しいゲームを始められます。
refusal-begun = ゲームはもう始まっているため、途中参加はできません。観戦するか、`/play` でほかのテーブルを探してください。
refusal-not_begun = ゲームはまだ始まっていません。全員そろったら「**開始**」を押してください。
refusal-not_over = そのゲームはまだ終わっていないので、秘密は明かせません。
refusal-already_seated = もう席に着いています。全員そろったら「**開始**」を押してください。
refusal-already_playing = ゲームはもう始まっていて、あなたも参加しています。
refusal-table_full = 席はすべて埋まっているか、予約済みです。観戦するか、`/play` でほかのテーブルを探してください。
refusal-no_room_for_computer = 満席のため、CPUを追加できません。「**開始**」を押してください。
refusal-seats_held = 席はすべて埋まっているか、予約済みです。CPUを入れるには、「**オプション**」で誰かを席から外してください。
refusal-too_few = { $title }には{ $limit }人以上必要です。友だちを待つか、ホストに「**CPUを追加**」を押してもらってください。
refusal-too_few_for_host = { $title }には{ $limit }人以上必要です。友だちを待つか、「**CPUを追加**」を押してください。
refusal-no_computer = このテーブルに、外せるCPUはいません。
refusal-join_first = まだ席に着いていません。先に「**参加**」を押してください。
refusal-no_seat_to_leave = このテーブルには参加していません。
refusal-accept_first = あなたの席は取ってあります。先に「**参加**」を押してください。
refusal-watching = このゲームには参加していません。観戦しながら、次のゲームをお待ちください。
refusal-gave_up = このゲームには、もうあなたの席がありません。次のゲームには参加できます。
refusal-can_return = 1回だけ席に戻れます。テーブルの「**席に戻る**」を押すか、そこで `/{ $game } join` と入力してください。
refusal-not_seated = その人はこのテーブルの席に着いていません。
refusal-not_your_turn = 今は{ $name }の番です。
refusal-covered = 時間切れのため、このターンはCPUがプレイしています。次の番からは、また自分でプレイできます。
refusal-stale = そのボタンが表示されたあとに、テーブルの状況が変わりました。最新のボタンを使ってください。
refusal-host_closes = このロビーを閉じられるのは、ホストの{ $name }かモデレーターだけです。ほかのプレイヤーは「**退出**」で抜けられます。
refusal-host_arranges = CPUの追加やロビーの変更ができるのは、ホストの{ $name }だけです。
refusal-barred = { $name }はこのサーバーのレート戦に出場停止中で、フレンドリー戦とCPUがいるゲームだけプレイできます。理由は `/referee log` で確認できます。
refusal-clock_needed = 時間制限なしにできるのは、フレンドリー戦だけです。
refusal-moderators-only = プレイヤーを席から外すには、「メッセージの管理」権限が必要です。
refusal-players_cannot_remove = 自分が参加したゲームでは、席を離れたあとも一プレイヤーとして扱われます。ほかのモデレーターに頼んでください。不在のプレイヤーは、2ターンで席を失います。
refusal-cannot_void_own_game = 自分がプレイしたゲームが無効になってしまうため、ほかのモデレーターに頼んでください。
refusal-already_voted = すでに中止に投票しています。成立にはプレイ中の全員の票が必要です。
refusal-no_hints = ヒントが使えるのは、フレンドリー戦と、相手がCPUだけのゲームです。`/help` の「**練習**」をお試しください。
refusal-not_in_that_game = それは、そのゲームのプレイヤーだけが使えます。`/{ $game } start` で新しいゲームを開けます。
refusal-too_busy_to_think = 今は混み合っていて、考える余裕がありません。少し待ってからお試しください。
refusal-no-bots = ボットは席に着けません。CPUと遊ぶには `computers` オプションを使ってください。
refusal-invite-in-dm = このDMは、ほかの人には見えません。友だちと遊ぶには、サーバーでゲームを始めてください。
refusal-managers-only = 変更するには、「サーバー管理」権限が必要です。
refusal-servers-only = これはサーバーでのみ使えます。DMでは使えません。

place-missing-permissions = このチャンネルで、ボットに{ $permissions }の権限が必要です。サーバーの管理者に付与してもらってください。
permission-view_channel = チャンネルを見る
permission-attach_files = ファイルを添付
permission-send_messages = メッセージを送信
permission-send_messages_in_threads = スレッドでメッセージを送信
permission-create_public_threads = 公開スレッドの作成
permission-connect = 接続
place-not-invited = コマンドは登録されていますが、ボット本体がこのサーバーにいないため、ゲームを進行できません。サーバーの管理者に[ボットを招待](<{ $link }>)してもらってください。
place-locked-thread = このスレッドはロックされていて、プレイできません。ロックを解除するか、別の場所で始めてください。
place-private-thread = ボットがこのプライベートスレッドに参加していないため、ゲームを進行できません。ここで { $bot } をメンションして追加してから、もう一度お試しください。

reply-hold-on = ⏳ いつもより少し時間がかかっています。少々お待ちください…
reply-done = お待たせしました。
error-restarting = 再起動中です。ゲームは消えませんので、少し待ってからお試しください。
error-unknown-control = そのボタンはもう使えません。使い方は `/help` で確認できます。
error-not-saved = 保存できなかったため、何も変更されていません。少し待ってからお試しください。
error-not-sent = Discordに返信を送れませんでした。ゲームの操作だった場合は、やり直す前にテーブルを確認してください。
error-outdated-command = そのコマンドは変更されました。Discordに表示される候補から選んで、入力し直してください。
error-broken = ボット側で問題が発生しました。ゲームは無事ですので、もう一度お試しください。

command-play = テーブルと、一緒に遊ぶ人を探します
play-option-game = 遊ぶゲーム（省略すると募集中のもの）
play-seated = **{ $title }**の席に着きました：{ $channel }
play-rated = レート戦
play-waiting = あと{ $count }人を待っています。始められるようになったら、メンションでお知らせします。
play-waiting-pinged = あと{ $count }人を待っています。
play-meanwhile = 席はそのままで、待つ間に遊べます：
play-can-begin = 人数がそろいました。テーブルの「**開始**」を押してください。
play-begun = ゲームが始まりました。
play-puzzle-button = パズル
play-computer-button = CPU戦
play-leave-button = 退出
play-live-button = リアルタイムで遊ぶ
play-also-waiting = { $name }がすでに { $channel } で{ $title }の相手を待っています（{ $pace }）。
play-switch-button = そちらに移る
play-computer-in-dm = ここでは2つ目のテーブルを開けません。待つ間にCPUと遊ぶには、ボットとのDMで `/play` と入力してください。席はそのまま残ります。
play-in-dm = DMでの対戦相手はCPUです。ほかの人と遊ぶには、サーバーで `/play` と入力してください。

help-play = **初めての方**は `/play` で参加！
help-play-button = 遊ぶ
help-other-ways = 「**練習**」は、よわいCPUが相手でヒントつき。`/{ $game } start` なら好きな設定で開けます。
help-start-in-dm = 「**練習**」では、よわいCPUを相手に、ヒントつきで遊べます。もっとつよいCPUと遊ぶなら `/{ $game } start` をどうぞ。
help-more = その他：`/daily`、`/games`、`/tournament`、`/standings`、`/profile`、`/history`、`/replay`、`/settings`、`/forget-me`
help-more-in-dm = その他：`/daily`、`/games`、`/settings`、`/forget-me`
help-screen-reader = 読み上げ用テキスト表示：`/settings`
help-commands-button = コマンド
help-practice-button = 練習
help-rules-button = 詳しいルール
help-other-button = { $title }の遊び方
help-privacy-button = プライバシーと連絡先
help-policy-button = プライバシーポリシー
help-privacy-heading = プライバシーについて
help-privacy =
    保存するのは、あなたのDiscord ID、表示名、言語と設定、そしてゲーム・パズル・レートの記録です。ボットはあなたのメッセージを読めず、Discord以外には何も送信しません。
    サーバーのデータは、ボットがそのサーバーを抜けてから30日後に消去されます。あなたのデータは、`/forget-me` ですべての場所からすぐに消去できます。
help-contact = データについてのお問い合わせや不具合の報告は、このボットの運営者まで：{ $contact }

settings-dms-on = **DMはオンです。**ゲームごとに、あなただけが見られる情報をお送りします。
settings-dms-off = **DMはオフです。**代わりに、テーブルの{ $buttons }を押してください。
settings-dms-turn-on = DMをオンにする
settings-dms-turn-off = DMをオフにする
settings-text-on = **テキスト表示はオンです。**自分の番とパズルを、画像の代わりに文章で表示します。
settings-text-off = **テキスト表示はオフです。**オンにすると、スクリーンリーダー向けに、自分の番とパズルを文章で表示します。
settings-text-turn-on = テキスト表示をオン
settings-text-turn-off = テキスト表示をオフ
settings-own-language = 自分の言語：{ $language }
settings-own-language-automatic = 自分の言語：Discordと同じ
settings-server = このサーバーは現在**シーズン{ $season }**です。標準のペースは**{ $pace }**です。
settings-pace = 標準のペース：{ $pace }
settings-server-language = テーブルの言語：{ $language }
settings-server-language-automatic = テーブルの言語：開いた人の言語
settings-for-managers = これらは「サーバー管理」権限のある人が変更できます。
settings-server-button = サーバーの設定
settings-season-button = 新シーズンを始める
season-confirm = シーズン{ $season }を始めますか？全員のレートと戦績がリセットされ、このチャンネルでお知らせします。これまでのランキングは `/standings` に残ります。
season-start-button = シーズン{ $season }を始める
season-begun = 🏁 **シーズン{ $season }が開幕！**レートと戦績は一からのスタートです。過去のシーズンは `/standings` と `/profile` で見られます。
season-champions = 👑 シーズン{ $season }の{ $title }のチャンピオンは{ $names }です。
season-champions-many = 👑 シーズン{ $season }の{ $title }は、{ $count }人が同率1位です。
cancel-button = キャンセル
default-rules-button = ハウスルール
quartets-default-open_log-on = { $title }のログ公開は、標準で**オン**です。
quartets-default-open_log-off = { $title }のログ公開は、標準で**オフ**です。
befour-default-tiebreak-on = { $title }のタイブレークは、標準で**オン**です。
befour-default-tiebreak-off = { $title }のタイブレークは、標準で**オフ**です。
default-rules-about = 新しいロビーはこの設定で開きますが、ホストが変更することもできます。大会にも適用されますが、タイブレークは常にオンです。
champion-role-button = チャンピオンのロール
champion-role-menu = チャンピオンのロールを選択
champion-role-clear-button = 付与しない
champion-role-none = チャンピオンにロールは付与しません。
champion-role = 最新のチャンピオンのロールは { $role } です。
champion-role-about = 選んだロールは、シーズン終了時に各ゲームのチャンピオンへ、大会終了時に優勝者へ付与します。以前ボットが付与した人からは外します。
champion-role-unknown = そのロールが見つかりません。削除されたか、ボットがこのサーバーにいない可能性があります。
champion-role-not-givable = { $role } を持つ人はDiscordが決めるため、付与できません。別のロールを選んでください。
champion-role-has-permissions = { $role } には権限があるため、付与しません。権限をすべて外すか、権限のないロールを選んでください。
champion-role-has-overwrites = { $role } 向けの権限を設定したチャンネルがあるため、付与しません。その設定を削除するか、別のロールを選んでください。
champion-role-not-yours = あなた自身が { $role } を付与できません。「ロールの管理」権限と、それより上位のロールが必要です。
champion-role-needs-permission = 「**ロールの管理**」権限がないため、{ $role } を付け外しできません。「サーバー設定」の「ロール」で、ボットのロールにこの権限を付けてください。
champion-role-above-bot = ボットのロールが { $role } より上にないと、付け外しできません。「サーバー設定」の「ロール」で、ボットのロールを上にドラッグしてください。

zone-option = 管理者用：このサーバーのタイムゾーン。都市名、国名、タイムゾーン名を入力します
zone-button = タイムゾーン
zone-is = このサーバーのタイムゾーンは**{ $zone }**で、現在は**{ $time }**です。
zone-none = このサーバーのタイムゾーンは、まだ設定されていません。
zone-about = 主催者が入力した時刻の読み取りや、決まった時刻の投稿などに使います。告知済みの大会の日時は変わりません。
zone-how = 時刻が同じ都市を選んでください。一覧にないときは、`/settings` の `timezone` オプションに入力してください。
zone-menu = 時刻が同じ都市を選択
zone-choice = { $zone } · { $time }
zone-which = 「**{ $typed }**」は、次のどれのことですか？まだ何も変更していません。
zone-unknown = 「**{ $typed }**」のタイムゾーンが見つかりません。国名か、近くの大きな都市でお試しください。
zone-back-button = 戻る

computer-for = 🤖 CPU（{ $name }の代理）
departure-left = { $name }がゲームから退出しました。
departure-timed_out = { $name }が時間切れで席を失いました。
departure-removed = { $name }がモデレーターによって席から外されました。
departure-unknown = { $name }は最後までプレイしませんでした。
given-up-cannot-win = 途中で抜けた人は、勝者になれません。
move-after-the-end = このゲームはもう終了しています。

quartets-color-red = 赤
quartets-color-orange = オレンジ
quartets-color-yellow = 黄色
quartets-color-green = 緑
quartets-color-blue = 青
quartets-color-purple = 紫
quartets-color-pink = ピンク
quartets-color-brown = 茶色
quartets-drawing-red = リンゴ
quartets-drawing-orange = ニンジン
quartets-drawing-yellow = 星
quartets-drawing-green = カエル
quartets-drawing-blue = クジラ
quartets-drawing-purple = ブドウ
quartets-drawing-pink = ブタ
quartets-drawing-brown = クマ
# Katakana and hiragana match each other, so one of them is enough.
quartets-spellings-red = 赤色, あか, あかいろ, レッド, 林檎, アップル, aka, akairo, ringo
quartets-spellings-orange = オレンジ色, 橙, 橙色, だいだい, だいだいいろ, 人参, キャロット, orenji, daidai, ninjin
quartets-spellings-yellow = 黄, きいろ, イエロー, ほし, スター, kiiro, hoshi, hosi
quartets-spellings-green = 緑色, みどり, みどりいろ, グリーン, 蛙, フロッグ, midori, kaeru
quartets-spellings-blue = 青色, あお, あおいろ, ブルー, 水色, みずいろ, 鯨, ホエール, ao, aoiro, kujira
quartets-spellings-purple = 紫色, むらさき, むらさきいろ, パープル, バイオレット, 葡萄, グレープ, murasaki, budou, budo
quartets-spellings-pink = ピンク色, 桃色, ももいろ, 豚, こぶた, ピッグ, pinku, momoiro, buta
quartets-spellings-brown = 茶, ちゃ, ちゃいろ, ブラウン, 熊, ベア, chairo, tyairo, kuma
quartets-cards = { $card }{ $count }枚
quartets-no-cards = なし

quartets-pitch = ほしい色があるか聞いて、誰が何を持っているか覚えて、4枚そろえよう。
quartets-rules =
    同じ色のカードを4枚集めよう。4枚組（カルテット）が一番多い人の勝ち！
    1. 自分の番になったら相手を1人選び、自分の手札にある色を「ある？」と聞きます。
    2. 相手が持っていたら、その色を全部もらって、もう一度聞けます。
    3. 持っていなければ、山札から1枚引きます。聞いた色が出たらもう一度聞けます。違う色なら番は終わりです。
    4. 同じ色が4枚そろったら場に出します。8色すべて出たらゲーム終了です。
    -# ほかの人の質問にも注目。その人の手札がわかります。3〜6人用。
quartets-coaching = 同じ色のカードを4枚集めましょう。相手を選び、次に自分の手札にある色を選びます。相手が持っていたら、もらってもう一度聞けます。迷ったら「**ヒント**」をどうぞ。
quartets-rule-open_log = ハウスルール：ログ公開。「**ログ**」でこれまでの質問をすべて見られます。

quartets-asked-got = { $name }が{ $asked }に「{ $card }ある？」：{ $count }枚もらいました。
quartets-asked-drew = { $name }が{ $asked }に「{ $card }ある？」：はずれ。1枚引きました。
quartets-asked-lucky = { $name }が{ $asked }に「{ $card }ある？」：はずれ。でも山札から引き当てました。ラッキー！
quartets-asked-no = { $name }が{ $asked }に「{ $card }ある？」：はずれ。
quartets-laid = { $name }が{ $card }のカルテットを完成！
quartets-refilled = { $name }は手札がないので、1枚引きました。
quartets-passed = { $name }には聞ける相手がいませんでした。
quartets-you-asked-got = { $asked }から{ $card }を{ $count }枚もらいました。
quartets-you-asked-drew = { $asked }は{ $card }を持っていませんでした。あなたは山札から{ $drawn }を引きました。
quartets-you-asked-lucky = { $asked }は{ $card }を持っていませんでした。でも、あなたは山札から引き当てました。ラッキー！
quartets-you-asked-no = { $asked }は{ $card }を持っていませんでした。山札はもうありません。
quartets-you-laid = { $card }のカルテットが完成！
quartets-you-refilled = 手札がないので、山札から{ $drawn }を引きました。
quartets-you-passed = 聞ける相手がいませんでした。
quartets-your-hand = あなたの手札：{ $cards }
quartets-no-more-turns = 手札も山札もないので、もう番は回ってきません。完成したカルテットは、そのまま成績に入ります。
quartets-all-laid = 8組のカルテットがすべて出そろいました。
quartets-out-of-asks = 質問が{ $limit }回に達するとゲーム終了のため、場に出ているカルテットで勝敗を決めます。
quartets-showdown = { $count ->
    [0] { $name }：カルテットなし
   *[other] { $name }：カルテット{ $count }組 { $emoji }
}
quartets-showdown-holding = { $count ->
    [0] { $name }：カルテットなし（残りの手札：{ $cards }）
   *[other] { $name }：カルテット{ $count }組 { $emoji }（残りの手札：{ $cards }）
}

quartets-no-such-player = 誰のことかわかりませんでした。聞ける相手は{ $players }です。
quartets-several-players = その名前に当てはまる人が複数います。席の番号で指定してください：{ $players }
quartets-asked-self = 自分には聞けません。聞ける相手は{ $players }です。
quartets-empty-handed = その人には手札がありません。聞ける相手は{ $players }です。
quartets-no-such-color = どの色かわかりませんでした。聞ける色は{ $cards }です。
quartets-several-colors = 一度に聞けるのは1色だけです：{ $cards }
quartets-color-not-held = 聞けるのは、自分の手札にある色だけです：{ $cards }

quartets-hint-completes = これまでの質問から、{ $card }のカルテットの残りは{ $name }が全部持っているとわかります。
quartets-hint-sure = これまでの質問から、{ $name }が{ $card }を持っているとわかります。確実にもらえて、もう一度聞けます。
quartets-hint-only-ask = 手札は{ $card }だけで、聞ける相手も{ $name }だけです。
quartets-hint-probable = これまでの質問からすると、{ $name }が{ $card }を持っていそうです。
quartets-hint-draws = { $name }は{ $card }を持っていないので、こう聞けば山札から1枚引けます。
quartets-hint-already-known = あなたが{ $card }を持っていることはもう全員が知っているので、{ $name }に聞いてもほかの色はばれません。
quartets-hint-likeliest = ほかのプレイヤーの中で、{ $card }を一番持っていそうなのは{ $name }です。
quartets-hint-small-risk = { $name }に{ $card }を聞けば、取られる危険があるのは1枚だけで、多く集めている色もばれません。
quartets-hint-best-tried = 確実ではありませんが、{ $name }に{ $card }を聞くのが一番良さそうです。

quartets-review-heading = あなたのふり返り
quartets-review-moment = **{ $number }手目**：{ $asked }に{ $askedCard }を聞きましたが、{ $name }に{ $card }を聞くほうが良い手でした。
quartets-lesson-completes = それまでの質問から、{ $card }のカルテットの残りは{ $name }が全部持っているとわかる場面でした。
quartets-lesson-sure = それまでの質問から、{ $name }が{ $card }を持っているとわかる場面でした。
quartets-lesson-had-none = それまでの質問から、{ $asked }が{ $askedCard }を持っていないとわかる場面でした。
quartets-lesson-likelier = それまでの質問から、そのほうがずっとカードをもらいやすいとわかる場面でした。
quartets-lesson-gave-away = { $card }を持っていることは、もう全員が知っていました。{ $askedCard }を聞いたことで、その色も持っているとばれてしまいました。
quartets-review-none-missed = お見事！はっきりしたミスは見つかりませんでした。
quartets-review-no-asks = このゲームでは自分で質問していないので、ふり返る手はありません。
quartets-review-note = その時点で知ることのできた情報だけで判定しています。

befour-token-red = 赤
befour-token-yellow = 黄色
befour-token-green = 緑
befour-token-blue = 青
befour-token-wild = ワイルド

befour-pitch = 4つ並べたら勝ち。でも、あなたの色は誰も知りません。
befour-rules =
    あなたには秘密の色があります。誰にも見破られないように、その色を4つ並べよう！
    1. 自分の番になると、袋からコマが1つ引かれます。何色が出るかはわかりません。
    2. 好きな空きマスに置きます。自分の色をつなげても、相手を邪魔しても、ブラフをかけてもOK。
    3. 🌈 ワイルドは、すべての色として数えます。
    4. タテ・ヨコ・ナナメのどれかに同じ色が4つ並んだら、誰が置いたかに関係なく、その色の持ち主の勝ちです。
    -# どの色も4つ並べられなくなったら引き分けです。2〜4人用。
befour-coaching = 自分の秘密の色が4つ並べば勝ちです。自分の色はつなげて、ほかの色は離して置きましょう。列を選び、次にマスを選びます。迷ったら「**ヒント**」をどうぞ。
befour-rule-tiebreak = ハウスルール：タイブレーク。引き分けになるときは、3つ並びが最も多い人の勝ちです。

befour-placed = { $name }が{ $token }を{ $square }に置きました。
befour-you-placed = { $token }を{ $square }に置きました。
befour-row = { $start }から{ $end }まで、{ $color }が{ $count }つ並びました！
befour-row-of = { $start }から{ $end }まで、{ $color }が{ $count }つ並びました。{ $name }の色です！
befour-row-nobodys = { $start }から{ $end }まで、{ $color }が{ $count }つ並びましたが、誰の色でもありません。
befour-your-color = あなたの秘密の色は{ $color }です。
befour-no-row-left = もうどの色も4つ並べられません。
befour-own-row-first = 1つのワイルドで複数の人の4つ並びができたときは、置いた人が優先されます。
befour-threes-decide = タイブレークで決着：3つ並びが最も多い人の勝ちです。
befour-showdown = { $name }の色は{ $color }
befour-showdown-threes = { $name }の色は{ $color }（3つ並び{ $count }本）

befour-no-such-square = マスは、列（a〜h）と行（1〜8）で `{ $square }` のように指定してください。
befour-square-taken = そのマスは埋まっています。`{ $square }` などの空きマスを選んでください。

befour-hint-wins = このコマを{ $square }に置けば、あなたの色が4つ並んで勝ちです。
befour-hint-only-square = 空きマスは{ $square }だけです。
befour-hint-makes-three = このコマを{ $square }に置けば、タイブレークで数える3つ並びができます。
befour-hint-builds = このコマを{ $square }に置けば、あなたのラインが4マス中{ $count }マスまで埋まります。
befour-hint-blocks = このコマを{ $square }に置けば、4マス中{ $count }マスまで埋まった{ $color }のラインを止められます。ほかの人の色かもしれません。
befour-hint-blocks-rival = このコマを{ $square }に置けば、4マス中{ $count }マスまで埋まった{ $color }のラインを止められます。おそらく{ $name }の色です。
befour-hint-bluffs = このコマの色は、おそらく誰のものでもありません。{ $square }に置いて{ $color }のラインを作れば、誰かがだまされて止めにくるかもしれません。
befour-hint-harmless = このコマを{ $square }に置けば、あなたの作りかけのラインの邪魔になりません。
befour-hint-best-tried = すべての空きマスを比べたところ、あなたの色には{ $square }が一番でした。

befour-review-heading = それぞれの色は、どれくらいばれていた？
befour-review-seat = { $name }の色は{ $color }でした。観戦者が当てられる確率は、平均{ $percent }%でした。
befour-review-button = ブラフ
befour-review-bluffer = 🎭 ブラフが一番うまかったのは**{ $name }**です。
befour-review-note = 誰にでも見える情報だけで判定しています。当てずっぽうでも4回に1回は当たります。
befour-review-covered = CPUが代わりに置いた手は除いています。

befour-moment = **{ $number }手目**：{ $token }を{ $made }に置きましたが、{ $better }のほうが良い手でした。
befour-lesson-wins = { $better }に置けば、あなたの色が4つ並んで勝っていました。
befour-lesson-finished-row = 自分の色ではない{ $color }を、4つ並べてしまいました。
befour-lesson-spoiled-three = あと1つで4つ並びだったのに、自分のラインをふさいでしまいました。
befour-lesson-left-three = { $color }のラインがあと1つで4つ並びでした。{ $better }に置けば止められました。
befour-lesson-two-ways = { $better }に置けば、あと1つで4つ並びになり、勝てるマスが2つ以上できていました。
befour-lesson-gave-three = この手で、{ $color }のラインがあと1つで4つ並びになってしまいました。
befour-lesson-makes-three = { $better }に置けば、あなたの色があと1つで4つ並びでした。
befour-lesson-scores = { $better }に置けば、タイブレークで数える3つ並びができていました。
befour-lesson-gave-score = { $color }の3つ並びを作ってしまいました。3つ並びはタイブレークで数えられます。
befour-lesson-spoiled-two = コマが2つそろっていた自分のラインを、ふさいでしまいました。
befour-lesson-left-two = { $color }のラインが4マス中2マスまで埋まっていました。{ $better }に置けば止められました。
befour-lesson-makes-two = { $better }に置けば、あなたのラインが4マス中2マスまで埋まっていました。
befour-lesson-gave-two = { $color }のラインを、4マス中2マスまで埋めてしまいました。
befour-lesson-none = 理由はひと言では言えませんが、{ $better }のほうが有利でした。
befour-lesson-maybe-rival = ほかの人の色だったかもしれません。
befour-moment-board = あなたの色は{ $color }でした。この手を置く前の盤面です：
befour-moment-note = その時点で知ることのできた情報だけで判定しています。
befour-moment-none = お見事！あなたの手に、はっきりしたミスは見つかりませんでした。
befour-moment-button = { $number }手目
befour-words-row = { $row }行目：{ $squares }。
befour-words-square = { $square } { $token }
befour-words-empty-rows = { $rows }行目は空です。
befour-words-empty = 盤面は空です。列はaからh、行は1から8です。
befour-words-yours = { $color }（あなたの色）
befour-words-nobodys = { $color }（持ち主なし）
befour-words-any = どの色でも可
befour-words-threat = あと1つで4つ並び：{ $color }、マスは{ $squares }。
befour-words-across = ヨコ、{ $start }から{ $end }：{ $color }、4マス中{ $count }マス。残りは{ $free }。
befour-words-down = タテ、{ $start }から{ $end }：{ $color }、4マス中{ $count }マス。残りは{ $free }。
befour-words-diagonal = ナナメ、{ $start }から{ $end }：{ $color }、4マス中{ $count }マス。残りは{ $free }。
befour-words-through = **{ $square }を通る有効ライン**（このマスは空き）：
befour-words-through-token = **{ $square }を通る有効ライン**（このマスは{ $token }）：
befour-words-untouched = まだコマのないラインが{ $count }本あります。
befour-words-dead = ありません。このマスを通る4つ並びは、もう作れません。
befour-words-best = **コマが2つ以上ある有効ライン**（多い順）：
befour-words-no-best = コマが2つある有効ラインは、まだありません。
befour-words-more = ほかに{ $count }本あります。`/befour lines` でマスを指定すると、そのマスのラインをすべて確認できます。
befour-lines-button = 有効ライン
befour-lines-menu = マスを通る有効ライン

picture-alphabet = あア色札
picture-color-count = { $color }×{ $count }
picture-winner = 勝利！
picture-shared-win = 同時勝利！
picture-game-over = ゲーム終了

picture-bank = 山札：{ $count }枚
picture-ask = { $color }ある？
picture-lucky = ラッキー！
picture-no-cards = 手札なし
picture-quartets = カルテット{ $count }組
picture-goal = 同じ色を4枚集めよう！
picture-nobody-wins = 今回は勝者なし
picture-hand = あなたの手札：{ $count }枚
picture-empty-hand = 手札がありません
picture-still-in = 勝負はまだ続いています！

picture-ask-heading = 聞いてみよう
picture-ask-step = 自分が持つ色を、1人に「ある？」と聞く。
picture-yes-heading = あったら？
picture-yes-step = 全部もらって、もう一度聞ける。
picture-no-heading = なかったら？
picture-no-step = 山札から1枚引く。その色ならもう一度！
picture-collect-heading = 4枚集めよう
picture-collect-step = 4枚でカルテット。一番多い人の勝ち！
picture-quartets-tip = よく聞いて。どの質問も手がかりになるよ！
picture-secret-heading = 色は秘密
picture-secret-step = 自分の色は1つ。誰にも言わないで！
picture-place-heading = 引いて置こう
picture-place-step = 何色を引いても、空きマスに置こう。
picture-wild-heading = ワイルド
picture-wild-step = 虹のコマは、すべての色になる。
picture-row-heading = 4つ並べよう
picture-row-step = 誰が置いても、自分の色なら勝ち！
picture-befour-tip = タテ・ヨコ・ナナメ、どれでもOK。ブラフも使おう！

picture-place = 置くコマ
picture-bag = 袋
picture-own-color = 自分の色
picture-nobodys = 持ち主なし
picture-draw = 引き分け
picture-tiebreak = タイブレーク：引き分けなら3つ並びの数で勝負
picture-your-color = ないしょ！あなたの色は
picture-four-wins = 4つ並べば勝ち！
picture-moment-token = 引いたコマ
picture-moment-made = 置いたマス
picture-moment-better = より良い手
picture-chart-title = 色がばれていたのは誰？
picture-chart-subtitle = 観戦者がそれぞれの色を当てられる確率
picture-blind-guess = 当てずっぽう
picture-chart-start = 開始
picture-chart-end = { $number }手目
picture-percent = { $percent }%
picture-average = 平均
picture-best-bluffer = ベストブラフ！

alt-seat = 席{ $seat } { $name }。
alt-turn = 席{ $seat }の番。
alt-computers = 席{ $seats }はCPUがプレイ。
alt-winners = ゲーム終了。勝者は席{ $seats }。
alt-no-winner = ゲーム終了。勝者なし。
alt-table = Color Quartetsのテーブル。
alt-lit-seat = 選択中：席{ $seat }。
alt-bank = 山札{ $count }枚。
alt-ask-got = 直前の質問：席{ $seat }が席{ $target }に{ $color }を聞き、{ $count }枚もらいました。
alt-ask-drew = 直前の質問：席{ $seat }が席{ $target }に{ $color }を聞いてはずれ、1枚引きました。
alt-ask-lucky = 直前の質問：席{ $seat }が席{ $target }に{ $color }を聞いてはずれ、山札からその色を引き当てました。
alt-ask-no-bank = 直前の質問：席{ $seat }が席{ $target }に{ $color }を聞いてはずれ、山札もありませんでした。
alt-seat-cards = 席{ $seat } { $name }：手札{ $count }枚、カルテットなし。
alt-seat-quartets = 席{ $seat } { $name }：手札{ $count }枚、カルテットは{ $quartets }。
alt-open-hand = 席{ $seat }の手札：{ $cards }。
alt-hand = あなたの手札：{ $cards }。
alt-cards = { $color }（{ $drawing }）{ $count }枚
alt-empty-hand = あなたの手札：なし。
alt-quartets-replay = Color Quartetsのリプレイ。質問は全{ $count }回で、全員の手札を公開しています。
alt-quartets-rules = Color Quartetsの遊び方。1：自分の手札にある色を、誰か1人に「ある？」と聞きます。2：相手が持っていたら全部もらい、もう一度聞きます。3：持っていなければ1枚引きます。聞いた色が出たら、もう一度聞きます。4：同じ色4枚でカルテット。カルテットが一番多い人の勝ちです。
alt-quartets-banner = Color Quartets：リンゴ、ニンジン、星、カエル、クジラ、ブドウ、ブタ、クマのカード。
alt-board = BeFOUR You Knowの盤面。左上がa1、右下がh8。
alt-drawn = 引いたコマ：{ $token }。
alt-last-move = 直前の手：席{ $seat }が{ $token }を{ $square }に置きました。
alt-squares = { $token }のマス：{ $squares }。
alt-bag = 袋の中：{ $tokens }。
alt-nobodys = 持ち主なし：{ $colors }。
alt-lit-column = 選択中：{ $column }列。
alt-tiebreak = タイブレーク：3つ並びの数で勝負。
alt-rows = 勝ちを決めた{ $color }の並び：{ $lines }。
alt-threes = タイブレークは{ $color }の勝ち。3つ並び：{ $lines }。
alt-seat-color = 席{ $seat } { $name }：{ $color }。
alt-seat-threes = 席{ $seat } { $name }：{ $color }、3つ並び{ $count }本。
alt-secret-red = あなたの秘密の色：赤（ハート）。
alt-secret-yellow = あなたの秘密の色：黄色（星）。
alt-secret-green = あなたの秘密の色：緑（クローバー）。
alt-secret-blue = あなたの秘密の色：青（ダイヤ）。
alt-befour-replay = BeFOUR You Knowのリプレイ。全{ $count }手で、全員の色を公開しています。
alt-befour-rules = BeFOUR You Knowの遊び方。1：あなたには秘密の色があります。2：コマを引き、何色でも好きな空きマスに置きます。3：虹のワイルドは、すべての色として数えます。4：自分の色がタテ・ヨコ・ナナメのどれかに4つ並べば、誰が置いてもあなたの勝ちです。
alt-befour-banner = BeFOUR You Know：赤いハート、黄色い星、虹のワイルド、緑のクローバー、青いダイヤ。
alt-moment = { $number }手目の前の盤面。あなたの色：{ $color }。{ $token }を置いたのは{ $made }で、バツ印つき。より良いマスは{ $better }で、チェック印つき。
alt-chart = 観戦者がそれぞれの色を当てられる確率を、1手ごとに示したグラフ。
alt-chart-seat = 席{ $seat } { $name }：{ $color }、{ $first }%から{ $last }%へ、平均{ $mean }%。
alt-best-bluffer = ベストブラフ：席{ $seat }。

threads-line-opening = { $name }がスレッドで**{ $title }**を準備中…
threads-line-lobby = { $name }が**{ $title }**の参加者を募集中。参加はこちら：{ $channel }
threads-line-rematch = { $name }が**{ $title }**の再戦を希望しています：{ $channel }
threads-line-practice = { $name }が**{ $title }**を練習中：{ $channel }
threads-line-playing = { $names }が**{ $title }**をプレイ中：{ $channel }
threads-line-closed = { $channel } の**{ $title }**のロビーは、ゲームが始まらないまま閉じました。
threads-game-in = { $channel } の**{ $title }**
threads-your-table = テーブルはこちら：{ $channel }
threads-go-button = テーブルへ
threads-ping-role = { $name }が{ $title }の参加者を募集しています：{ $channel }

threads-missing-permissions = スレッドでゲームを開くには、このチャンネルでボットに{ $permissions }の権限が必要です。サーバーの管理者に付与してもらってください。
threads-none-here = ここではスレッドを作成できません。テキストチャンネルでゲームを始めてください。
threads-none-in-dm = 次のゲームを始める前に、今のゲームを終えるか中止してください。
threads-capped = このサーバーのアクティブなスレッド数が、Discordの上限に達しています。どれかをクローズするか、別のチャンネルでゲームを始めてください。
threads-failed = Discordにスレッドの作成を拒否されました。もう一度試すか、別のチャンネルでゲームを始めてください。

threads-settings-button = スレッドとメンション
threads-when-busy = **チャンネルが使用中のとき**は、ゲームをスレッドで開きます。
threads-always = **すべてのゲーム**をスレッドで開きます。
threads-when-busy-button = 使用中のみスレッドで
threads-always-button = 常にスレッドで
threads-role-none = 新しいロビーを開いても、**ロールにはメンションしません**。
threads-role = 新しいロビーを開くと、{ $role } にメンションします（10分に1回まで）。開始日時を決めた大会のお知らせでもメンションします。
threads-role-unmentionable = そのロールには、まだメンションできません。ロールの設定で「**このロールに対して@mentionを許可する**」をオンにしてください。
threads-role-everyone = サーバー全員へのメンションはしません。ゲームのお知らせがほしい人向けのロールを選んでください。
threads-role-menu = 新しいロビーでメンションするロール
threads-role-clear-button = メンションしない
threads-back-button = 戻る

command-games = 自分の番、参加中のテーブル、空席、観戦できるゲームを表示します
games-turn-heading = あなたの番
games-invited-heading = 届いている招待
games-own-heading = 参加中のテーブル
games-entered-heading = 参加中の大会
games-sign-ups-heading = 参加できる大会
games-check-in = **チェックインがまだです**。大会のカードでチェックインしないと、席に着けません。
games-watch-heading = 観戦できるゲーム
games-open-heading = 空席あり
games-free-seats = 残り{ $count }席
games-more-button = もっと見る
games-none = ここには参加中のテーブルも、空席もありません。`/play` で開けます。
games-none-in-dm = 参加中のテーブルはありません。`/play` で開けます。

command-tournament = 最大200人で競う、順位表つきのラウンド制の大会
command-tournament-create = 主催者用：このチャンネルで大会を開きます
command-tournament-join = このチャンネルの大会に、次のラウンドから参加します
command-tournament-leave = 大会の次のラウンド以降を辞退します
command-tournament-begin-round = 主催者用：最初のラウンド、または次のラウンドを今すぐ始めます
command-tournament-scores = 自分のテーブルと得点、全員の得点を表示します
command-tournament-cancel = 主催者用：このチャンネルの大会を中止します
command-tournament-finish = 主催者用：現在の得点で、大会を今すぐ終了します
command-tournament-remove = 主催者用：参加者を大会から除外します（再参加不可）
tournament-option-reason = 理由（全員に公開されます）
tournament-option-game = プレイするゲーム
tournament-option-rounds = 1人あたりのゲーム数

tournament-join-button = 参加
tournament-leave-button = 辞退
tournament-begin-button = 開始
tournament-scores-button = 順位表
tournament-file-button = 得点をダウンロード
tournament-file = 第{ $number }回大会の得点を、表計算ファイルにしました。
tournament-table-button = 自分のテーブル
tournament-go-button = 自分のテーブルへ
tournament-cancel-button = 中止
tournament-cancel-confirm-button = 大会を中止する
tournament-keep-button = 中止しない
tournament-finish-confirm-button = 大会を終了する
tournament-keep_out-confirm-button = 大会から除外する
tournament-stop-confirm-button = ゲームを中止する
tournament-remove-confirm-button = 席から外す
tournament-refrain-button = 変更しない

tournament-name = 第{ $number }回大会
tournament-name-and-round = 第{ $number }回大会 ラウンド{ $round } / { $rounds }
tournament-thread = テーブル{ $table } · ラウンド{ $round } · 第{ $number }回大会
tournament-format = 全{ $count }ラウンド、{ $pace }。
tournament-starts-at = { $time }（{ $wait }）に始まります。
tournament-starts-by-hand = 主催者が「開始」を押すと始まります。
tournament-players = **参加者：{ $count }人（定員{ $limit }人）**
tournament-scoring = 得点は1ゲームにつき最大1点。同じテーブルの相手のうち、自分より順位が下の人の割合が得点になります。
tournament-ties = 同点のときは「相手点」（対戦した相手の成績）で順位を決めます。
tournament-join-brings = 参加すると、ラウンドごとにスレッドのテーブルからメンションが届きます。DMが届くこともあります。
tournament-tables-left = 残り{ $count }テーブルの終了を待っています。
tournament-round-ends = このラウンドは、遅くとも{ $time }（{ $wait }）には終わります。
tournament-banks = 各プレイヤーには、1ゲームを通しての持ち時間もあります。使い切ると席を失います。
tournament-line = { $rank }位 { $name }：{ $points }点（相手点{ $rivals }）。
tournament-line-playing = { $rank }位 { $name }：{ $points }点（相手点{ $rivals }）、対戦中。
tournament-picture-points = 得点
tournament-picture-rivals = 相手点
tournament-picture-no-scores = ゲームが終わると、得点が表示されます。
tournament-picture-more = ほか{ $count }人
tournament-call = みなさんのテーブルはこちらです（ラウンド{ $round } / { $rounds }）。
tournament-table-playing = { $table } 対戦中：{ $players }
tournament-table-over = { $table } 終了：{ $players }

tournament-own = **あなたは{ $points }点で、{ $count }人中{ $rank }位です。**
tournament-own-table = あなたのテーブル：{ $table }
tournament-own-opening = まもなくテーブルが開きます。開いたらメンションでお知らせします。
tournament-own-kept-out = この大会には、もう参加できません。
tournament-name-kept-out = { $name }（除外）
tournament-scores-as-they-stood = 優勝者はいません。終了時点の得点です。
tournament-own-done = あなたのゲームはすべて終わりました。
tournament-own-out = もう一度参加しないかぎり、次のラウンドには出場しません。
tournament-created = 大会を開きました。自分もプレイするなら、大会のカードの「**{ $button }**」を押してください。

tournament-joined = 参加を受け付けました。次のラウンドが始まったら、テーブルからメンションでお知らせします。
tournament-left = 今後のラウンドを辞退しました。
tournament-left-mid-game = 今後のラウンドを辞退しました。今のゲームは成績に入るので、最後までプレイしてください。
tournament-begun = 第1ラウンドを準備しています。
tournament-cancel-confirm = この大会を中止しますか？進行中のゲームも中止され、優勝者は出ません。
tournament-finish-confirm = この大会を今すぐ終了しますか？残りのラウンドは行わず、現在の得点で確定します。
tournament-finish-winners = 終了した場合の優勝者：{ $names }。
tournament-finish-stops = 進行中の{ $count }ゲームは中止され、得点は入りません。
tournament-keep_out-confirm = { $name }をこの大会から除外しますか？プレイ中のゲームは負けになり、再参加も優勝もできなくなります。
tournament-stop-confirm = このゲームを中止しますか？レートは変動しません。各プレイヤーに0.5点が入りますが、席を手放した人と、番が来ても一度もプレイしなかった人は0点です。
tournament-remove-confirm = { $name }を席から外しますか？このゲームは0点になりますが、以降のラウンドには再参加できます。大会から除外するには `/tournament remove` を使ってください。
tournament-ruler-stays-out = この裁定を下すと、あなたはこの大会に参加することも、優勝することもできなくなります。
tournament-ruled = 裁定を下しました。内容は全員に公開されています。
tournament-question-expired = この確認は期限切れです。必要なら、もう一度コマンドを使ってください。
tournament-kept = 何も変更していません。

tournament-won = **第{ $number }回大会は、{ $name }が優勝！**
tournament-won-shared = **第{ $number }回大会は、{ $names }が同時優勝！**
tournament-won-by-many = **第{ $number }回大会は、{ $count }人が同時優勝！**
tournament-profile-wins = 大会優勝：{ $count }回。
tournament-finished-too_few = 残りの参加者が足りなくなったため、途中で終了しました。
tournament-finished-no_games = ラウンドのテーブルを1つも開けなかったため、途中で終了しました。
tournament-finished-organizer = 主催者が途中で終了しました。
tournament-walkovers = 残っていた人には、行われなかったラウンド1つにつき1点が入りました。
tournament-called_off-no_points = 優勝資格のある人が誰も得点しなかったため、この大会に優勝者はいません。
tournament-called_off-organizer = 主催者が大会を途中で終了し、優勝を決められる結果は残っていません。
tournament-called_off-cancelled = 大会は中止されました。
tournament-called_off-too_few = 参加者が足りないため、大会は中止になりました。
tournament-called_off-never_begun = 1週間以内に開始されなかったため、大会は中止になりました。
tournament-called_off-no_games = 最後まで行われたゲームがないため、大会は中止になりました。
tournament-called_off-no_channel = チャンネルが削除されたため、大会は中止になりました。
tournament-game-counts = このゲームの順位は、大会の成績に入ります：{ $channel }
tournament-game-void = 大会が続く場合、席に残っていた人には0.5点が入ります（あえてプレイしなかった人を除く）：{ $channel }
tournament-game-too-short = 全員に番が回る前に終わったため、レートは変動しません。

tournament-trouble = まだ開けないテーブルがあります。
tournament-trouble-rationed = Discordの制限で、次のスレッドの作成まで数分かかります。
tournament-trouble-threads = このサーバーはアクティブなスレッドが多すぎます。いくつかクローズしてみてください。
tournament-trouble-other = スレッドの作成か、スレッドへの投稿をDiscordに拒否されました。

tournament-organizers-only = これは主催者（「**イベントの管理**」か「**サーバー管理**」の権限がある人）だけが使えます。
tournament-needs-text-channel = 大会ではテーブルごとにスレッドを作るため、通常のテキストチャンネルで作成してください。
tournament-refusal-none_here = このチャンネルに大会はありません。主催者は `/tournament create` で開けます。
tournament-refusal-channel_busy = このチャンネルには、すでに大会があります。終了を待つか、中止するか、別のチャンネルを使ってください。
tournament-refusal-over = この大会は終了しています。
tournament-refusal-begun = この大会はもう始まっています。
tournament-refusal-barred = あなたは、このサーバーの大会に出場停止中です。理由は `/referee log` で確認できます。
tournament-refusal-full = この大会は満員です。定員は{ $limit }人です。
tournament-refusal-last_round = 最終ラウンドが始まっているため、もう参加できません。
tournament-refusal-already_in = この大会には、すでに参加しています。
tournament-refusal-kept_out = 主催者によってこの大会から除外されたため、参加できません。
tournament-refusal-already_kept_out = その人は、すでにこの大会から除外されています。
tournament-refusal-has_ruled = この大会で裁定を下したため、出場できません。
tournament-refusal-has_place = この大会に参加しているため、裁定は下せません。ほかの主催者に頼むか、`/tournament leave` で辞退してください。
tournament-refusal-own_game = 自分がプレイしたゲームが進行中のため、この大会ではまだ裁定を下せません。
tournament-refusal-no_scores = 今終了すると、優勝者が出ません。ゲームが終わるのを待つか、`/tournament cancel` を使ってください。
tournament-refusal-not_in = この大会には参加していません。
tournament-refusal-too_few = この大会を始めるには、{ $limit }人以上必要です。
tournament-refusal-start_past = みんなが参加できるよう、開始は1分以上先にしてください。
tournament-refusal-start_too_far = 開始は、今から{ $limit }日以内にしてください。

command-tournament-break = 主催者用：今の休憩、または次の休憩を延長します
tournament-option-minutes = 次のラウンドまでの分数（今から、または今のラウンドの終了から）
break-button = { $count }分休憩
break-end-button = 今すぐ開始
next-round-after-games = ラウンド{ $round }は、すべてのテーブルが終わると始まります。
next-round-after-break = ラウンド{ $round }は、すべてのテーブルが終わってから{ $count }分後に始まります。
next-round-at = ラウンド{ $round }は{ $wait }に始まります。
next-round-too-few = ラウンド{ $round }の参加者が足りません。参加者が増えなければ、大会は{ $wait }に終了します。
tournament-long_break-confirm = ラウンド{ $round }まで、全員にさらに{ $count }分待ってもらいますか？
tournament-long_break-confirm-button = 休憩を延長する
tournament-end_break-confirm = ラウンド{ $round }を今すぐ始めますか？まだ戻っていない人の時計も動き始めます。
tournament-end_break-confirm-button = ラウンドを始める
tournament-refusal-no_break_yet = 第1ラウンドがまだ始まっていないため、延長できる休憩はありません。
tournament-refusal-no_next_round = 次のラウンドがないため、休憩はありません。
tournament-refusal-round_running = このラウンドはもう始まっています。次のラウンドは、すべてのテーブルが終わるまで始められません。
tournament-refusal-break_longer = 休憩は、すでにそれ以上の長さになっています。
tournament-refusal-players_break = この大会に参加しているため、休憩は合計{ $limit }分までしか延ばせません。参加していない主催者なら、もっと長くできます。
tournament-refusal-players_wait = この大会に参加しているため、みんなに知らせた時刻より早くラウンドを始めることはできません。参加していない主催者なら可能です。

command-tournament-league = 主催者用：全ゲームを数日かけて同時に進めるリーグ戦を開きます
league-option-games = 1人あたりのゲーム数
league-option-days = ゲームにかけられる日数（例：28）
league-format = { $count ->
    [1] リーグ戦：全員が{ $count }ゲームを、空いた時間にプレイします。
   *[other] リーグ戦：全員が{ $count }ゲームを同時に、空いた時間にプレイします。
}
league-days = 期間は最長{ $count }日です。この日数を各テーブルのプレイヤーで等分したものが、それぞれの持ち時間です。使い切ると席を失います。
league-turn-hours = 1ターン平均{ $count }時間までなら、長いゲームでも持ち時間は足ります。1ターンは最長2日です。
league-join-brings = 参加すると、自分の番のたびにメンションが届きます（1日1回、通知なしのまとめにも変更できます）。ゲームごとにDMが届くこともあります。
league-days-needed = 長いゲームでは、期間が{ $once }日以上ないと、1日1回しか見ない人は時間切れになるおそれがあります。1日2回見る人でも{ $twice }日は必要です。もっと時間が必要なら、このリーグ戦を中止して開き直してください。
league-begun = リーグ戦のゲームを準備しています。
league-ends = リーグ戦は、遅くとも{ $time }（{ $wait }）には終わります。
league-thread = テーブル{ $table } · 第{ $number }回大会
league-call = { $count ->
    [1] リーグ戦が始まりました。みなさんのテーブルはこちらです。
   *[other] リーグ戦が始まりました。ここは、各自の{ $count }テーブルのうちの1つです。ほかのテーブルでは、もう自分の番かもしれません。
}
league-joined = 参加を受け付けました。リーグ戦が始まると、あなたのゲームがすべて開き、メンションが1回届きます。
league-tables-button = 自分のテーブル
league-all-tables-button = 全テーブル
league-next-button = 次のテーブル（残り{ $count }）
league-no-turns-left = 今、リーグ戦であなたの番のゲームは、ほかにありません。
league-own-games = 終了したゲーム：{ $over } / { $count }。
league-games-over = { $count }戦中{ $over }戦終了。
league-table-turn = { $table } **あなたの番**です（{ $ends }に時間切れ）。相手：{ $players }。
league-table-waiting = { $table } ほかの人の番です。相手：{ $players }。
league-table-gone = { $table } あなたの席はもうありません。相手：{ $players }。
league-table-over = { $table } 終了。あなたの得点は{ $points }点です。相手：{ $players }。
league-table-unopened = このテーブルは、まだ開いていません。相手：{ $players }。
league-table-never-opened = このテーブルは開かれませんでした。あなたの得点は{ $points }点です。相手：{ $players }。
league-summary-on-button = 1日1回のまとめにする
league-summary-off-button = 毎ターンメンションする
league-summary-on = あなたの番のテーブルをまとめて、通知なしのDMでお送りします（1日1通まで）。メンションするのは、持ち時間が残り4日以下のとき、その番を逃すと席を失うとき、DMを送れないときだけです。
league-look-more-often = { $count ->
    [0] 1日に何度か見に来てください。各テーブルの持ち時間は1日未満です。
   *[other] 1日に2回以上は見に来てください。1ターンに1日かけると持ち時間は{ $count }ターン分しかなく、ゲームの途中でなくなるかもしれません。
}
league-summary-off = あなたの番のたびに、メンションでお知らせします。
league-summary-needs-dms = まとめはDMで届きますが、DMがオフになっています。先に `/settings` でオンにしてください。
league-summary = **{ $title }のリーグ戦**（{ $channel }）：{ $time }の時点で、{ $count }テーブルがあなたの番です。
league-summary-line = { $table } この番は{ $ends }に、持ち時間は{ $bank }に切れます。
league-summary-foot = メンションに切り替えるには、リーグ戦のカードの「**{ $button }**」を押してください。
league-leave-confirm = リーグ戦を辞退しますか？終わっていない{ $count }ゲームは棄権で負けになり、再参加もできません。これまでの得点は残ります。
league-leave-confirm-button = 棄権する
league-stay-button = 続ける
league-left = リーグ戦を辞退しました。
tournament-refusal-league_full = このリーグ戦は満員です。開始時からゲームごとにテーブルが必要で、1つのサーバーのテーブル数では{ $limit }人分までしか開けません。1人あたりのゲーム数が少ないリーグ戦なら、もっと参加できます。
tournament-refusal-league_no_room = リーグ戦では開始時からゲームごとにテーブルが必要ですが、このサーバーには空きが足りません。このリーグ戦に使えるテーブル数：{ $limit }。ほかのゲームが終わってからお試しください。
tournament-refusal-league_begun = このリーグ戦は、すべての組み合わせが決まっているため、もう参加できません。

next-button = このあとは？
next-no-rematch = 大会のゲームがまだ残っています。再戦は、すべて終わってからどうぞ。
next-scores-heading = みなさんのここまでの得点
next-final-heading = みなさんの最終得点：
next-score = { $name }：{ $points }
next-score-and-place = { $name }：{ $points }、{ $count }人中{ $rank }位
next-with-gain = { $points }（今回+{ $gained }）
next-night = 次回は{ $time }（{ $wait }）です。
next-will-ping = 次のテーブルから、メンションでお知らせします。
next-last-round = これが最後のゲームでした。すべてのテーブルが終わると、ここに最終順位を表示します。
next-league-goes-on = 最終順位は、リーグ戦のすべてのゲームが終わると決まります。
next-round-begun = **ラウンド{ $round }が始まりました。**
next-table = { $name }のテーブル：{ $table }
next-table-opening = { $name }には、テーブルが開いたらメンションでお知らせします。
next-table-void = { $name }のテーブルを開けなかったため、そのゲームは引き分け扱いです。
next-left-out = { $names }は、今後のラウンドから外れています。続けるには、本人が「**続ける**」を押してください。
next-stay-button = 続ける
next-stay-refused = そのボタンは、席を失ったプレイヤー用です。次のラウンドから参加するには `/tournament join` を使ってください。

schedule-command-edit = 主催者用：大会の名前や日時を変更したり、毎週の開催を終了したりします
schedule-option-name = 大会の名前（例：金曜ナイトカップ）
schedule-option-start = 開始日時（例：金曜 20時、明日 19:30）、または開始までの時間（例：45（分）、1h 30m）
schedule-option-repeat = 開始日時と同じ曜日・時刻に、毎週開催します
schedule-option-repeat-edit = True：この開始日時と同じ曜日・時刻に毎週開催します。False：毎週の開催を終了します
tournament-refusal-start_not_understood = 開始日時を読み取れませんでした。`金曜 20時` や `1月8日 20:00` のような日時か、`45` や `1h 30m` のような開始までの時間を入力してください。
tournament-refusal-start_needs_zone = 時刻を読み取るにはサーバーのタイムゾーンが必要ですが、まだ設定されていません。日時のあとにスペースを空けて都市名か `UTC` を付けるか、`45m` や `1h 30m` のように開始までの時間を指定することもできます。
schedule-weekly-needs-zone = 定例大会は毎週同じ現地時刻に開くため、サーバーのタイムゾーンが必要ですが、まだ設定されていません。
schedule-zone-ask-a-manager = 「**サーバー管理**」権限のある人が、`/settings` の「**タイムゾーン**」で設定できます。
schedule-league-not-weekly = リーグ戦は毎週の開催にできません。
schedule-weekly-needs-start = 定例大会には、`金曜 20時` のような `start` の指定が必要です。
schedule-name-blank = その名前には、表示できる文字がありません。文字か数字を入れてください。
schedule-which = { $count ->
    [1] 「**{ $typed }**」は、この日時のことですか？
   *[other] 「**{ $typed }**」は、どの日時のことですか？
}
schedule-which-other = 日時を押すまで、何も変更されません。ほかの日時にするには、日付と時刻を指定して、もう一度コマンドを使ってください。
schedule-choice = { $day } { $hour } · { $zone }
schedule-edit-what = 変更する内容を、`name`、`start`、`repeat` のどれかで指定してください。
schedule-edited = **{ $tournament }**を更新しました。
schedule-event-needs-permission = ボットに「**イベントを作成**」権限があれば、このサーバーのイベントにも掲載します。
schedule-event = 出場するには、{ $channel } にある大会のカードの「参加」を押してください。ここで「興味あり」にしても、参加登録にはなりません。
schedule-announcement = **{ $tournament }**の参加受付中です。{ $time }に始まります。
schedule-moved = 主催者が**{ $tournament }**の開始日時を変更しました。{ $time }（{ $wait }）に始まります。
schedule-cannot-come-button = 欠席する
schedule-named-won = **{ $tournament }は、{ $name }が優勝！**（第{ $number }回大会）
schedule-named-won-shared = **{ $tournament }は、{ $names }が同時優勝！**（第{ $number }回大会）
schedule-named-won-by-many = **{ $tournament }は、{ $count }人が同時優勝！**（第{ $number }回大会）
schedule-check-in-button = チェックイン
schedule-check-in-ahead = チェックインは{ $time }からです。チェックインした人だけが席に着けます。
schedule-check-in-open = **チェックイン受付中です。**チェックインした人だけが席に着けます。今から参加すると、チェックインも完了します。
schedule-check-in-count = チェックイン済み：{ $players }人中{ $count }人。
schedule-joined = 参加を受け付けました。{ $time }に、チェックインのお願いをメンションで送ります。席に着くにはチェックインが必要です。
schedule-own-check-in = { $wait }に始まりますが、チェックインがまだです。席を確保するには、大会のカードの「**チェックイン**」を押すか、`/tournament join` を使ってください。
schedule-checked-in = チェックインしました。第1ラウンドは{ $wait }に始まり、テーブルからメンションでお知らせします。
schedule-check-in-call = **{ $tournament }**は{ $wait }に始まります。「**チェックイン**」を押して、席を確保してください。
schedule-check-in-done = ここで呼びかけた全員から、返事がありました。
schedule-check-in-closed = チェックインは締め切りました。間に合わなかった人は、「**参加**」を押すと次のラウンドから出場できます。
schedule-begin-ask = { $count }人がまだチェックインしていません。今始める場合、誰を出場させますか？
schedule-begin-early = 参加者には{ $time }に始まると伝えてあります。今いない人は、時間切れで負けになるかもしれません。それでも始めますか？
schedule-short-notice-keeps-out = 開始を急に早めると、裁定として扱われます。その後、あなたはこの大会に出場できなくなります。
tournament-refusal-short_notice = この大会に参加しているため、ほかの参加者が不在かもしれないときに、開始を急に（{ $limit }時間未満の予告で）早めることはできません。参加していない主催者なら可能です。
tournament-refusal-moved_too_often = 変更のたびに参加者へメンションが届くため、開始日時を変更できるのは{ $limit }回までです。別の日時にするには、この大会を中止して新しく作成してください。
schedule-begin-everyone-button = 参加者全員
schedule-begin-present-button = チェックインした人だけ
tournament-called_off-no_shows = チェックインした人が足りないため、大会は中止になりました。
tournament-called_off-missed = 開始時刻にボットがオフラインだったため、大会は中止になりました。
schedule-weekly = 毎週{ $day }の{ $hour }（{ $zone }時間）に開催します。
schedule-weekly-goes-on = 毎週{ $day }の{ $hour }（{ $zone }時間）に開催します。次回の参加受付は、6日前にここで始まります。
schedule-weekly-lapsed = { $count }回続けて誰も来なかったため、毎週の開催を終了しました。
schedule-only-this-night = 変更したのは今回だけです。次回以降も変更するには、`/tournament edit` で `repeat` をTrueにしてください。
schedule-cancel-one-night = 来週の大会は予定どおり開催されます。毎週の開催を終了するには、`/tournament edit` で `repeat` をFalseにしてください。
schedule-between-nights = 今週の大会は終了しました。次回の内容は、6日前に告知されてから変更できます。
schedule-no-series = このチャンネルに定例大会はありません。
schedule-series-ended = 主催者が毎週の開催を終了しました。次回以降の告知はありません。
schedule-series-last-night = 主催者が毎週の開催を終了しました。今の大会が最終回です。
schedule-series-replaced = このチャンネルのこれまでの定例大会は、この大会に置き換わります。
schedule-series-waits = このチャンネルの次の定例大会は、この大会が終わってから告知します。

command-standings = このサーバーのランキングとレートを表示します
standings-option-game = ゲーム（省略すると両方）
standings-option-season = 過去のシーズン
standings-season = シーズン{ $season }
standings-season-unrated = シーズン{ $season }（レート対象外）
standings-page = ページ{ $page } / { $pages }
standings-line = { $name }：レート{ $rating }、{ $played }戦{ $won }勝、同時勝利{ $shared }、引き分け{ $drawn }。
standings-line-unrated = { $name }：{ $played }戦{ $won }勝、同時勝利{ $shared }、引き分け{ $drawn }。
standings-you = { $name }（あなた）
standings-empty = このランキングには、まだ誰もいません。{ $command } でゲームを開けます。
standings-not-on-board = あなたはこのランキングに載っていません。
standings-no-such-season = このサーバーは現在シーズン{ $season }です。それより先のシーズンはまだありません。
standings-all-of = { $game }の全順位
standings-previous = 前へ
standings-next = 次へ
standings-rated = レート戦
standings-unrated = レート対象外
standings-manage = ランキングを管理
standings-undo = 元に戻す
standings-take-off = ランキングから外す人を選択
standings-taken-off = { $name }をシーズン{ $season }のランキングから外しました。ここで次にプレイすると、また載ります。
standings-no-such-player = そのプレイヤーの記録は、もうここにはありません。
results-button = 結果をダウンロード
results-file = このサーバーの全シーズンの結果を、表計算ファイルにしました。
results-part = このサーバーの結果は1つのファイルに収まらないため、分割しました（{ $number } / { $total }）。
results-in-sight = あなたが見られるチャンネルのゲームだけが入っています。プライベートスレッドや、プライベートチャンネルのスレッドのゲームには、「スレッドの管理」権限が必要な場合があります。
results-none = あなたが見られるチャンネルには、終了したゲームがありません。
results-too-large = このサーバーの結果は大きすぎて、Discordでは送れません。ボットの運営者なら `fourfold export --csv` で取得できます。
results-busy = このサーバーの結果は、すでに準備中です。少し待ってからお試しください。
results-managers-only = 結果をダウンロードするには、「サーバー管理」権限が必要です。

standings-picture-rating = レート
standings-picture-played = 対戦
standings-picture-won = 勝利
standings-picture-shared = 同時勝利
standings-picture-drawn = 引分
standings-picture-streak = 連勝
standings-picture-best = 最多連勝
standings-picture-you = 自分
standings-picture-settling = 「?」はまだ暫定のレートです
standings-picture-yours = トロフィーをつかむのはあなたかも
standings-picture-empty = 1ゲーム遊んで、ランキングに一番乗りしよう。
profile-picture-provisional = 暫定
profile-picture-rivalry = { $ahead }勝 · { $level }分 · { $behind }敗

command-profile = プレイヤーのレート、戦績、連勝記録、ライバルを表示します
profile-option-player = 表示するプレイヤー（省略すると自分）
profile-of = { $name }のプロフィール。
profile-record = レート{ $rating }、{ $played }戦{ $won }勝、同時勝利{ $shared }、引き分け{ $drawn }。連勝数{ $streak }（最多{ $best }）。
profile-chart = グラフは{ $first }から{ $last }へ推移しています。
profile-rival = 対{ $name }：{ $ahead }勝{ $level }分{ $behind }敗。
profile-head-to-head = 直接対決：
profile-no-games = このシーズンのレート戦はありません。
profile-unrated = レート対象外：{ $played }戦{ $won }勝
profile-computers = CPU戦の成績
profile-computers-in = { $game }のCPU戦の成績（強さ別）：{ $scores }。
profile-score = { $played }戦{ $won }勝
profile-level-score = { $level } { $score }
profile-all-seasons = 全シーズン通算{ $count }戦
profile-no-games-in-dm = まだ戦績がありません。練習は集計されません。
profile-only-your-own = ここで表示できるのは、自分のプロフィールだけです。ほかの人のものは、サーバーで見てください。
ruling-stop = { $referee }がゲーム{ $number }を中止しました。
ruling-remove = { $referee }が{ $name }をゲーム{ $number }から外しました。
ruling-keep_out = { $referee }が{ $name }を第{ $tournament }回大会から除外しました。
ruling-finish = { $referee }が第{ $tournament }回大会を途中で終了し、その時点の得点で確定しました。
ruling-cancel = { $referee }が第{ $tournament }回大会を中止しました。
ruling-long_break = { $referee }が第{ $tournament }回大会の休憩を延長しました。
ruling-end_break = { $referee }が第{ $tournament }回大会のラウンドを予定より早く始めました。
ruling-void = { $referee }がゲーム{ $number }を無効にしました。結果は集計から外れます。
ruling-reinstate = { $referee }がゲーム{ $number }を有効に戻しました。結果は再び集計されます。
ruling-bar = { $count ->
    [0] { $referee }が{ $name }をレート戦と大会への出場停止にしました。
   *[other] { $referee }が{ $name }をレート戦と大会への出場停止にし、その人の今シーズンの{ $count }ゲームを無効にしました。
}
ruling-unbar = { $referee }が{ $name }の出場停止を解除しました。
ruling-reason = 理由：{ $reason }
ruling-log-button = 裁定の一覧
command-referee = 結果を訂正したり、すべての裁定を見たりします
command-referee-void = 終了したゲームを無効にして、集計から外します
command-referee-reinstate = 無効にしたゲームを有効に戻します
command-referee-bar = プレイヤーをレート戦と大会への出場停止にします
command-referee-unbar = 出場停止を解除します
command-referee-log = このサーバーのすべての裁定を表示します
referee-option-number = /history に表示されるゲーム番号
referee-option-player = 裁定の対象になる人
referee-option-reason = 理由（全員に公開されます）
referee-not-allowed = 裁定を下すには、「メッセージの管理」か「サーバー管理」の権限が必要です。
referee-not-yourself = 自分自身への裁定は下せません。ほかの審判に頼んでください。
referee-not-a-person = ボットはここでプレイしないため、裁定の対象になりません。
referee-reason-needed = ほかの人が読める理由を入力してください。
referee-stake-in-game = あなたはゲーム{ $number }かその大会に参加しているため、ほかの審判が裁定する必要があります。
referee-stake-in-rival = そのプレイヤーと同じ大会に参加しているため、大会が終わるまでは、ほかの審判が裁定する必要があります。
referee-stake-in-games = その人の今シーズンの{ $count }ゲームを無効にできるのは、ほかの審判だけです。あなたがプレイしたゲームか、参加している大会のゲームが含まれています。
referee-counts-for-nothing = ゲーム{ $number }は集計されていないため、無効にする必要はありません。
referee-needless-void = ゲーム{ $number }は、すでに無効になっています。
referee-needless-reinstate = ゲーム{ $number }は無効にされていないため、戻す必要はありません。
referee-needless-bar = そのプレイヤーは、すでに出場停止中です。
referee-needless-unbar = そのプレイヤーは出場停止になっていません。
referee-ask-void = **{ $game }のゲーム{ $number }を無効にしますか？**
referee-ask-reinstate = **{ $game }のゲーム{ $number }を有効に戻しますか？**
referee-ask-bar = **{ $name }を出場停止にしますか？**
referee-ask-unbar = **{ $name }の出場停止を解除しますか？**ランキングに戻り、レート戦と大会に出場できるようになります。無効にしたゲームは無効のままです。裁定は、あなたの名前とともに告知されます。
referee-effect-void = レート、ランキング、連勝記録、直接対決の成績は、このゲームがなかったものとして計算されます。その後の対戦相手のレートも変わることがあります。
referee-effect-reinstate = レート、ランキング、連勝記録、直接対決の成績は、無効にしなかった場合の状態に戻ります。
referee-effect-rating = このゲームによる{ $name }のレート変動（{ $gain }）は取り消されます。
referee-effect-void-tournament = 大会では中止されたゲームと同じ得点になり、優勝者が変わることがあります。
referee-effect-reinstate-tournament = 大会の得点に結果が再び反映され、優勝者が変わることがあります。
referee-effect-bar = その人はランキング、レート戦のロビー、大会から外れます。すでに始まったゲームは最後までプレイでき、フレンドリー戦とCPU戦も引き続き遊べます。
referee-effect-bar-voids = その人の今シーズンの{ $count }ゲームを無効にすることもできます。その場合、レート、ランキング、大会の得点が再計算され、対戦相手が失った分は戻ります。
referee-effect-public = 裁定は、あなたの名前と理由（入力した場合）とともに告知され、記録されます。
referee-effect-stays-out = この裁定を行うと、第{ $number }回大会への参加も優勝もできなくなります。
referee-void-button = ゲームを無効にする
referee-reinstate-button = ゲームを有効に戻す
referee-bar-button = 出場停止
referee-bar-and-void-button = 出場停止＋{ $count }ゲーム無効
referee-unbar-button = 出場停止を解除
referee-log-newest = 最新
referee-following = ランキングを再計算しています。シーズンが長いと、数分かかることがあります。
referee-cancelled = 裁定は下していません。
referee-lapsed = その確認は期限切れです。下された裁定は `/referee log` で確認できます。コマンドをもう一度使うこともできます。
referee-log-empty = このサーバーでは、まだ裁定はありません。

command-history = ここで終了したゲームの一覧を表示します
command-replay = 終了したゲームを、秘密を明かしてもう一度見ます
history-option-number = /history に表示されるゲーム番号（省略すると、このチャンネルの最新のゲーム）
history-empty =
    ここで終了した集計対象のゲームは、まだありません。練習は集計されません。遊び方は `/help` で確認できます。
    -# 全員には見えないチャンネルのゲームは、そのチャンネルでのみ表示されます。
history-game = { $game } ゲーム{ $number }
history-players = プレイヤー：{ $players }。
history-voided = 審判が無効にしたため、このゲームは集計されません。
history-none-in-channel = このチャンネルで終了したゲームは、まだありません。ほかのゲームは `/history` で確認できます。
history-not-shown = ゲーム{ $number }は、ここで表示できる終了済みのゲームの中にありません。一覧は `/history` で確認できます。
history-busy = 今、いくつかのリプレイを作成中です。少し待ってからお試しください。
history-gone = そのゲームの記録はもうありません。残っているゲームは `/history` で確認できます。
history-record = ゲーム{ $number }の記録です。最初に配られた内容と、すべての手が入っています。
history-watch = リプレイを見る
history-newer = 新しいゲーム
history-older = 古いゲーム
history-read = 手順を読む
history-get-record = 記録を取得

puzzle-quartets-lines = 各行は、誰が誰に聞いたかの記録です。聞けるのは手札にある色だけ。
puzzle-quartets-goal = あなたと同じ色を必ず持っているのは誰？
puzzle-might-hold = 席{ $seat }は{ $card }がなく、{ $cards }だけかもしれません。
puzzle-might-be = 席{ $seat }に{ $card }はないかも。残り{ $count }枚は{ $places }にある可能性も。
puzzle-with-seat = 席{ $seat }
puzzle-in-the-bank = 山札
puzzle-rules-quartets =
    カードは各色4枚。1人を選び、**自分の手札にある色**を聞きます。相手が持っていたら全部もらい、なければ山札から1枚引きます。
    今、必ず当たる質問は1つだけ。これまでの質問から見つけて、席と色を選んでください。
puzzle-reading-quartets =
    図の上には各席の手札の枚数、下にはあなたの手札があります。
    1️⃣ → 2️⃣ 🍎 ✓ +1 は、席1が席2に赤を聞いて1枚もらった、という意味です。
puzzle-asked-for-it = { $number }行目で、席{ $seat }は{ $card }を聞いています。聞けるのは、自分の手札にある色だけです。
puzzle-kept-it = それ以降、誰も席{ $seat }に{ $card }を聞いていません。
puzzle-missing = 山札がないので、あなたに足りない{ $card }{ $count }枚は、ほかのプレイヤーが持っています。
puzzle-emptied = { $count ->
    [0] 席{ $seat }は{ $number }行目の直後には{ $card }を持っておらず、それ以降、色のわからないカードは引いていません。
   *[other] 席{ $seat }は{ $number }行目の直後には{ $card }を持っておらず、それ以降に引いた色のわからないカードは{ $count }枚だけです。
}
puzzle-counted = { $count ->
    [0] これまでの質問から、席{ $seat }の手札はすべてわかります：{ $cards }。
   *[other] これまでの質問から、席{ $seat }は{ $cards }を持っているとわかります。色のわからないカードは残り{ $count }枚だけです。
}
puzzle-few-cards = 席{ $seat }の手札は{ $count }枚だけです。
puzzle-cannot-fail = つまり、**席{ $seat }は必ず{ $card }を持っています**。この質問は、はずれません。

puzzle-befour-first = 相手がどう置いても、**{ $count }ターンで{ $color }を4つ並べよう。**1つ目の{ $token }はどこに置く？
puzzle-befour-goal = { $count }ターンで{ $color }を4つ並べよう。
puzzle-befour-next = { $count ->
    [1] **この手で勝とう。**{ $token }はどこに置く？
   *[other] **あと{ $count }ターンで勝とう。**{ $token }はどこに置く？
}
puzzle-rules-befour =
    あなたと相手にはそれぞれ色があり、次のコマを交互に空きマスへ置きます。コマの色はさまざまです。
    - **自分の色が4つ並べば勝ち**。タテ・ヨコ・ナナメのどれでも、誰が置いてもOK。
    - 🌈 ワイルドは、すべての色として数えます。
    相手が**最善を尽くしても**、ターン数以内に勝てる手順を見つけましょう。列、マスの順に選びます。相手役はボットです。
puzzle-reading-befour = 図の右側に、これから出るコマの順番と、置く人を示しています。
puzzle-right-so-far = ここまでは正解！相手は{ $token }を{ $square }に置きました。
puzzle-own-goal = { $token }を{ $square }に置くと、相手の色が4つ並んでしまいます。
puzzle-drawn = { $square }に置くと、どの色も4つ並べられなくなり、引き分けです。
puzzle-no-row = { $token }を{ $square }に置いても、あなたの色は4つ並びません。これが最後の番でした。
puzzle-outrun = { $yours }に置くと、相手が{ $token }を{ $square }に置いて勝ってしまいます。
puzzle-stopped = { $yours }に置くと、相手が{ $token }を{ $square }に置きます。これではターン数以内に勝てません。
puzzle-prepares = { $token }を**{ $square }**に置きます。まだリーチではありませんが、相手はこの先の狙いをすべては防げません。
puzzle-forces = { $token }を**{ $square }**に置きます。次に{ $threats }で勝てるリーチになるので、相手はそこをふさぐしかありません。
puzzle-forks = { $token }を**{ $square }**に置きます。次に{ $threats }のどのマスでも勝てるリーチになり、相手はすべてをふさぐことはできません。
puzzle-unblockable = { $token }を**{ $square }**に置きます。次に{ $threats }で勝てるリーチになり、相手はふさげません。そこにコマを置くと、あなたの色が4つ並ぶからです。
puzzle-averts = しかも、相手が勝つはずだったマスもふさげます。
puzzle-reply = 相手の最善の受けは、{ $token }を{ $square }に置く手です。
puzzle-finishes = { $token }を**{ $square }**に置けば、4つ並びの完成です！

puzzle-picture-you = あなた
puzzle-picture-rival = 相手
puzzle-picture-bank = 山札
puzzle-picture-drew = 1枚引いた
puzzle-picture-lucky = 引き当てた
puzzle-picture-laid = 4枚出した
puzzle-picture-asked = 色を聞いた
puzzle-picture-got = +2：2枚もらった
puzzle-picture-none = はずれ
puzzle-picture-wins = 4つ並べば 勝ち
puzzle-picture-wild = すべての色

puzzle-alt-quartets = 必ず当たる質問はどれ？あなたは席{ $seat }で、手札は{ $cards }。手札の枚数は席1から順に{ $sizes }。山札{ $bank }枚。すべての質問を席番号で示します：
puzzle-alt-got = { $seat }が{ $target }に{ $color }を聞き、{ $count }枚もらう。
puzzle-alt-no = { $seat }が{ $target }に{ $color }を聞き、はずれ。
puzzle-alt-drew = { $seat }が{ $target }に{ $color }を聞き、はずれて1枚引く。
puzzle-alt-lucky = { $seat }が{ $target }に{ $color }を聞き、はずれてその色を引く。
puzzle-alt-laid = { $seat }が{ $color }を4枚出す。
puzzle-alt-befour = これから出るコマで、必ず勝てる手順を見つけましょう。あなたの色：{ $color }。相手の色：{ $rival }。
puzzle-alt-line = ここまでの手（あなたの手から順に）：{ $squares }。
puzzle-alt-tokens = これから出るコマ：{ $tokens }。
puzzle-alt-yours = あなたに{ $token }
puzzle-alt-rivals = 相手に{ $token }

command-daily = 今日のパズルに挑戦します（各ゲーム1問ずつ）
daily-heading = 🧩 **デイリーパズル** · { $date } · 難易度{ $level } / { $levels }
daily-next = 次のパズルは{ $time }（{ $countdown }）に登場します。
daily-tries-left = { $count ->
    [0] クリアならず。
   *[other] チャンスはあと{ $count }回。
}
daily-solved-on-try = { $number }回目でクリア。
daily-streak = 🔥 連続記録：{ $count }日。
daily-which-seat = 席を選び、次に色を選んでください。
daily-ask-which-color = 席{ $seat }にどの色を聞きますか？
daily-pick-square = どのマスに置きますか？
daily-solved = **正解！**解説はこちら：
daily-failed = **これが最後のチャンスでした。**答えはこちら：
daily-closed = その日のパズルは終了しました。今日のパズルは `/daily` でどうぞ。
daily-shared = **{ $name }**が{ $date }の{ $title }のパズルに挑戦しました。
daily-seat-button = 席{ $seat }
daily-button = 今日のパズル
daily-again-button = もう一度
daily-share-button = シェア
daily-solution-button = 答え
daily-next-button = 次へ
daily-profile-streak = { $title }パズル連続記録：{ $count }日（最長{ $best }日）

daily-needs-yesterday = 🔥 昨日のパズルを解けば、{ $count }日の連続記録が続きます。{ $countdown }に締め切りです。
daily-today-status = 今日の分：{ $status }
daily-yesterday-button = 昨日の{ $title }
daily-yesterday-too = 🔥 連続記録には昨日の分も必要です。
daily-today-too = 今日の分もどうぞ。
daily-rules-back-button = パズルに戻る
daily-older-button = 過去の問題
daily-older-menu = ほかの日を選択
daily-older-solved = クリア済み：{ $titles }
daily-still-counts = 昨日のパズルなので、まだ連続記録に入ります。
daily-no-streak = お楽しみ用のパズルです。連続記録には影響しません。
daily-late = 連続記録には影響しません。
daily-no-older = 過去の問題は、まだありません。「**もう1問**」をお試しください。
daily-another-button = もう1問
daily-difficulty-button = 難易度
daily-another-heading = 🧩 **もう1問** · 何問でもどうぞ
daily-another-about = 1回目でクリアすると次は難しく、チャンスを使い切ると易しくなります。連続記録には影響しません。
daily-difficulty = 難易度{ $level } / { $levels }
daily-difficulty-menu = { $title }：難易度を選択
daily-easiest = 一番やさしい
daily-hardest = 一番むずかしい
daily-next-difficulty = 次は難易度{ $level }です。
daily-resume-button = { $title }の続き
daily-replaced = そのパズルは、新しいものに入れ替わりました。続けるには、`/daily` で「**もう1問**」を押してください。
daily-busy = パズルに挑戦する人が多く、混み合っています。1分ほど待ってからお試しください。

daily-post-solvers = このサーバーで昨日の{ $title }のパズルを解いた人：{ $names }
daily-post-earlier-solvers = このサーバーで{ $date }の{ $title }のパズルを解いた人：{ $names }
daily-post-turn = 新しいパズルは、毎日{ $time }に登場します。
daily-post-others = ほか{ $count }人
daily-post-streak = { $count ->
    [0] 今日1問解いて、このサーバーの連続記録を始めましょう。
   *[other] 🔥 このサーバーの連続記録：{ $count }日
}
daily-post-button = デイリーパズルの投稿
daily-post-off = **デイリーパズルの投稿はオフです。**
daily-post-on = **デイリーパズルは { $channel } に投稿されます。**
daily-post-about = 1日1回、{ $time }に通知なしで投稿します。昨日の正解者と、このサーバーの連続記録も載せます。
daily-post-coming = 次の投稿は{ $countdown }です。
daily-post-no-zone = このサーバーのタイムゾーンが未設定のため、下の時刻はUTCです。
daily-post-menu = 投稿先のチャンネルを選択
daily-post-hour-menu = 投稿する時刻を選択
daily-post-hour = 毎日{ $time }
daily-post-off-button = オフにする
daily-post-back-button = 戻る
daily-post-cannot = { $permissions }の権限がないため、{ $channel } に投稿できません。サーバーの管理者に相談するか、別のチャンネルを選んでください。
permission-read_message_history = メッセージ履歴を読む

command-forget-me = Fourfoldに保存されている自分のデータを消去します
forget-confirm = すべてのサーバーで、あなたのDiscord ID、名前、設定をFourfoldから消去します。レートとパズルの連続記録は失われ、プレイ中のゲームからは退出します。ほかのプレイヤーの結果は残り、そこでのあなたは「元プレイヤー」と表示されます。審判による出場停止がある場合は、あなたのIDと照合できるコードとして、名前なしで残ります。この操作は元に戻せません。
forget-backups = バックアップには、あなたのデータが最長であと{ $days }日残ることがあります。その時点でボットが停止していた場合は、次の起動時に消去されます。
forget-button = データを消去する
forget-cancelled = 何も消去していません。
forget-done = あなたのデータを消去しました。またいつでも、新しいプレイヤーとして遊びに来てください。
forget-done-within-a-day = あなたのデータを消去しました。ディスクに残った痕跡は、1日以内に上書きされます。またいつでも、新しいプレイヤーとして遊びに来てください。
forget-done-but-not-overwritten = あなたのデータを消去しました。ただし、今はディスクを上書きできないため、痕跡が残っている可能性があります。完全に消えるまで再試行を続けます。

check-table = 運営者がFourfoldをテスト中です。このメッセージは自動的に消えます。
check-thread-name = Fourfoldのテスト
