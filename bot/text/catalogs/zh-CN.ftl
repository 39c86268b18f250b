### Simplified Chinese. Model-written; no native speaker has checked it.
### Address: 你 (你们 for several), and the bot is 我. No 他 or 她: a player is 对方 or is named.
### table 游戏桌, 桌 · seat 座位, 3 号位 · lobby 房间 · host 房主 (of the bot: 运营者) · turn 回合
### hand 手牌 · bank 牌堆 · ask 要牌 · draw 摸牌 · quartet 套 (集齐一套) · token 棋子 · wild 万能棋
### square 格子 · column 列 · four in a row 四连 · line of three 三连 · tiebreak 平局决胜
### rating 等级分 · standings, board 排行榜 · shared win 并列获胜 · void 作废
### friendly 友谊赛 · practice 练习 · hint 提示 · review 复盘 · replay 回放
### thread 子区 · ping 提及, 提醒 · DM 私信 · role 身份组 · moderator 管理员 · computer 电脑
### puzzle 谜题 · streak 连胜 (games), 连续解题 (days) · tournament 锦标赛 · round 轮
### organizer 组织者 · points 积分 · rivals (the score that breaks ties) 对手分
### league 联赛 · time bank 总时限 · check-in 签到 · blitz 闪电 · break 休息
### Event 活动 · time zone 时区 · weekly night 周赛 · Another 再来一题

language-name = 简体中文
list-separator = 、
former-player = 已注销玩家
quartets-title = Color Quartets
befour-title = BeFOUR You Know

command-quartets = Color Quartets：集齐四张同色牌
command-quartets-start = 开一局 Color Quartets
command-quartets-ask = 向一名玩家要一种你手里有的颜色
command-quartets-hand = 查看你的手牌，别人看不到
command-quartets-table = 把游戏桌移到频道底部
command-befour = BeFOUR You Know：暗藏颜色的四子棋
command-befour-start = 开一局 BeFOUR You Know
command-befour-place = 把摸到的棋子放到空格上
command-befour-color = 查看你的秘密颜色，别人看不到
command-befour-board = 把棋盘移到频道底部
command-befour-lines = 用文字描述棋盘，或经过某格的可用连线
command-join = 入座，或取回因超时失去的座位
command-leave = 让出座位。若游戏已开始，将由电脑接手
command-begin = 发牌并开始游戏
command-stop = 关闭你的房间，或投票终止游戏
command-remove = 管理员专用：将玩家移出座位
command-rules = 查看图解玩法
command-help = 玩法、练习和隐私说明
command-settings = 你的私信和语言设置，管理者还可修改本服务器的设置
option-computers = 加入几名电脑玩家
option-level = 电脑的难度（默认为中等）
option-pace = 每回合的时限
option-first = 谁先手
option-language = 这一桌使用的语言
option-invite = 要邀请的人：提醒对方并保留座位
option-invite-another = 再邀请一个人
option-removed = 要移出谁
option-moderator-reason = 管理员专用：理由，所有人可见
option-asked = 向谁要牌
option-color = 你手里有的一种颜色
option-square = 列和行，例如 d4
quartets-option-open_log = 自选规则：可随时查看之前的每次要牌
befour-option-tiebreak = 自选规则：平局时改由三连最多的人获胜
pace-blitz = 每回合 30 秒

pace-live = 每回合 2 分钟
pace-relaxed = 每回合 15 分钟
pace-slow = 每回合 1 天
pace-none = 不限时
pace-blitz-choice = 闪电：每回合 30 秒
pace-live-choice = 实时：每回合 2 分钟
pace-relaxed-choice = 休闲：每回合 15 分钟
pace-slow-choice = 慢速：每回合 1 天
pace-none-choice = 不限时：30 天无人行动则作废
level-easy-choice = 简单
level-medium-choice = 中等
level-hard-choice = 困难
level-easy-option = 简单电脑
level-medium-option = 中等电脑
level-hard-option = 困难电脑
level-easy-about = 粗心大意，转头就忘
level-medium-about = 小心谨慎，过目不忘
level-hard-about = 能推算出你的秘密
level-easy-seat = { $name }（简单电脑）
level-medium-seat = { $name }（中等电脑）
level-hard-seat = { $name }（困难电脑）

lobby-join-button = 加入
lobby-leave-button = 离开
lobby-begin-button = 开始
lobby-add-button = 添加电脑
lobby-drop-button = 移除电脑
lobby-options-button = 选项
lobby-level-menu = 电脑的难度
lobby-rematch-heading = **{ $title }**：再来一局！
lobby-seat-host = { $name }（房主）
lobby-seat-invited = { $name }（已邀请）
lobby-seat-unpinged = { $name }（已邀请，未提及）
lobby-seat-asked = { $name }（还在吗？）
lobby-needs-players = 还差 { $count } 名玩家：请点击“**加入**”或“**添加电脑**”。
lobby-seats-held = 已为受邀的人保留座位，点击“**加入**”即可入座。
lobby-changed-pace = 房主把节奏改成了“{ $pace }”。
lobby-changed-rules = 房主更改了自选规则。
lobby-changed-to-no-rules = 房主关闭了自选规则。
lobby-changed-to-rated = 房主把本局改成了计分对局。
lobby-changed-to-friendly = 房主把本局改成了友谊赛：不计等级分，人人可用提示。
lobby-changed-to-unrated = 本局现在不计等级分，也没有提示。
lobby-changed-join-again = 要保留在 { $title } 的座位，请再次点击“**加入**”。
lobby-awaits-rematch = 所有人都点击“**加入**”后就开局。
lobby-begin-without = 点击“**开始**”可不等其他人，直接开局。
lobby-awaits-answers = 本局计等级分，较早加入的人再次点击“**加入**”后就开局。
lobby-begin-without-from = 从 { $time } 起，点击“**开始**”可不等这些人，直接开局。
lobby-open = 点击“**加入**”入座，人到齐后点击“**开始**”。
lobby-full = 人满了，点击“**开始**”吧！
lobby-ready = 准备好了就点击“**开始**”。
lobby-first = { $name } 先手。
lobby-first-if-joins = { $name } 加入后为先手。
# 在…… reads well with both forms of a relative time, "10 分钟后" and "10 分钟内".
lobby-summary = { $fewest }–{ $most } 人 · { $pace } · 若无人操作，将在 { $closes }关闭
lobby-brings-dm = 每位玩家的秘密信息会用一条静音私信发送，可在 `/settings` 中关闭私信。
lobby-closed = 房间已关闭。可用 `/{ $game } start` 新开一间。
lobby-closed-idle = 一直没人开局，房间已关闭。可用 `/play` 另找一桌。
lobby-closed-deserted = 所有人都离开了，房间已关闭。可用 `/{ $game } start` 新开一间。
lobby-closed-unreachable = 房间整整一周无法访问，已关闭。可用 `/{ $game } start` 新开一间。
befour-offer-tiebreak = 三四个人玩时，只要大家都谨慎，多半会下成平局。开启平局决胜后，平局时由三连最多的人获胜。
befour-use-tiebreak = 开启平局决胜
befour-drop-tiebreak = 关闭平局决胜
quartets-use-open_log = 开启公开记录
quartets-drop-open_log = 关闭公开记录
options-heading = **房间选项**：友谊赛不计等级分，人人可用提示，还可以不限时。
options-friendly-button = 改为友谊赛
options-rated-button = 改为常规对局
options-remove-menu = 移出玩家

table-turn = **轮到 { $name }**，本回合将在 { $ends }结束。
table-turn-still = ⏰ 还是 **{ $name } 的回合**，将在 { $ends }结束。
table-turn-no-clock = **轮到 { $name }。**
quartets-prompt = { $mention }，你要向谁要牌？
befour-prompt = { $mention }，你摸到了 { $token }。放在哪一列？
table-covered = ⏰ **{ $name }** 超时了，本回合由电脑代打。
table-thinking = 🤖 **{ $name }** 正在思考…
table-thinking-for = 🤖 电脑正在替 **{ $name }** 思考…
table-bank = ⏳ 你的总时限将在 { $ends }用完。
table-bank-last = ⏳ 你的总时限将在本回合用完。请及时行动，否则会失去座位。
table-missed-last = 你上回合超时了。这回合再超时，就会失去座位。
table-missed-before = 你已经至少超时两次。这回合再超时，就会失去座位。
table-played-on = 空出的座位由电脑接手。
table-votes = 同意终止游戏：已有 { $votes } 票，共需 { $needed } 票。可用 `/{ $game } stop` 投票。
table-first-absent = 指定的先手没有加入，已按常规规则决定先手。
table-restored = 本局是从备份恢复的，将继续进行，但不计等级分。
table-friendly = 友谊赛：不计等级分，人人可用提示。
table-busy = 我现在很忙，游戏桌和私信可能有延迟。桌上显示轮到你时，才会开始计时。
table-no-dm = { $count ->
    [1] { $names }：我没法给你发私信，不过没关系。点击“**{ $button }**”或输入 `{ $command }` 即可查看，只有你自己看得到。
   *[other] { $names }：我没法给你们发私信，不过没关系。点击“**{ $button }**”或输入 `{ $command }` 即可查看，只有自己看得到。
}
table-not-posted = 已保存，但我暂时无法显示游戏桌。显示出来之前不会计时。
table-hint-button = 提示
table-log-button = 记录
table-rules-button = 规则
table-quit-button = 结束练习
table-return-button = 取回座位
quartets-secret-button = 我的手牌
befour-secret-button = 我的颜色
quartets-ask-button = 向 { $name } 要
log-heading = 每一步的记录
log-empty = 还没有人行动。
log-earlier-button = 上一页
log-later-button = 下一页

quartets-whom = 你要向谁要牌？
quartets-which-color = 从你手里的颜色中选一种，向 { $name } 要：
quartets-color-button = { $color }（{ $count }）
quartets-move-button = 向 { $name } 要{ $color }
quartets-color-suggestion = { $card }{ $drawing }（你有 { $count } 张）
befour-which-column = 你摸到了 { $token }。放在哪一列？
befour-which-square = 把 { $token }放在哪一格？也可以换一列。
befour-move-button = 放在 { $square }
panel-turn-ends = 你的回合将在 { $ends }结束。
panel-turn-missed = ⏰ 你已超时，那个回合已结束。
panel-bank-ends = ⏳ 再不行动，将在 { $ends }失去座位。
panel-seat-back = 你已取回座位。
panel-vote-withdrawn = 你继续行动了，所以你同意终止游戏的那一票已撤回。
done-joined = 你已入座。
done-asked = 我已询问较早加入的人是否还在，都回应后就开局。
done-left = 你已离开这一桌。
done-voted = 你已投票同意终止游戏。需要所有在玩的人都同意；你一旦继续行动，这一票就会撤回。
done-removed = 已将该玩家移出座位。

ping-turn = { $title } 轮到你了。
ping-reminder = { $title } 还在等你行动，只剩几个小时了。
ping-invited = { $count ->
    [1] { $name } 邀请你来玩 { $title }。点击“**加入**”即可入座。
   *[other] { $name } 邀请你们来玩 { $title }。点击“**加入**”即可入座。
}
ping-rematch = { $name } 想再来一局 { $title }。点击“**加入**”即可应战。
ping-can-begin = { $title } 的人数够了。点击“**开始**”即可开局。
ping-still-there = { $title } 即将开始。还在吗？点击“**加入**”即可参加本局。

verdict-win = 🏆 **{ $name } 获胜！**
verdict-forfeit = 🏆 桌上只剩一人，**{ $name } 获胜**。
verdict-shared = 🏆 **{ $names } 并列获胜！**
verdict-draw = 🤝 **平局。**
void-stopped = **管理员终止了游戏，本局作废。**
void-voted = **玩家一致同意终止，本局作废。**
void-stopped-alone = **{ $name } 终止了游戏，本局作废。**
void-deserted = **已经没有真人玩家，本局作废。**
void-idle = **30 天无人行动，本局作废。**
void-no_channel = **所在频道已被删除，本局作废。**
void-unreachable = **玩家整整一周无法访问游戏，本局作废。**
void-called_off = **所属锦标赛取消了这场对局，本局作废。**
void-dealt_again = **本局是从备份恢复的，所属锦标赛会在新的子区重新开局。**
void-practice_ended = **练习结束，欢迎随时再来！**
void-practice-idle = **行动超时，练习已结束。**
ending-rating = 等级分 { $rating }（{ $gain }）
ending-seat-unrated = 不计等级分（未行动）
ending-provisional = 带“?”的是新玩家的暂定等级分。
unrated-computers = 有电脑参加的对局单独统计，不影响等级分。
unrated-friendly = 友谊赛单独统计，不影响等级分。
unrated-restored = 本局是从备份恢复的，不影响等级分。
unrated-too_short = 还没轮完一圈就结束了，本局不计入战绩。
unrated-unplayed = 亲自行动过的玩家不足两人，本局不影响等级分。
unrated-practice = 练习不计入战绩。
ending-rematch-button = 再来一局
ending-review-button = 复盘
ending-replay-button = 回放

dm-heading = **{ $title }**（**{ $server }** 的 { $channel }）
dm-heading-no-server = **{ $title }**（{ $channel }）
dm-back-button = 回到游戏桌
dm-departure-left = 你已离开本局。
dm-departure-timed_out = 你超时次数过多，已失去座位。
dm-departure-empty-bank = 你的总时限已用完，失去了座位。
dm-departure-removed = 管理员已将你移出本局。
dm-departure-unknown = 你在本局中途失去了座位。
refusal-no-table = 本频道没有对局。可用 `/play` 找一桌，用 `/{ $game } start` 新开一桌，或用 `/games` 查看你的游戏桌。

refusal-other-game = 本频道正在玩 { $title }，请使用以 `/{ $game }` 开头的命令。
refusal-channel_busy = 本频道已经有一局 { $title } 了。可用 `/{ $game } { $table }` 把它移到这里。
refusal-server_full = 本服务器同时开的桌数已达上限（{ $limit } 桌）。请等其中一桌结束。
refusal-too_many_tables = 你在这里参加的桌数已达个人上限（{ $limit } 桌）。请先玩完或离开一桌。
refusal-too_fast = 你一分钟内新开的桌数已达上限（{ $limit } 桌）。请稍后再试。
refusal-too_many_seats = 人数超过了 { $title } 的座位数（{ $limit } 个）。请少邀请几个人，或少加几个电脑。
refusal-over = 那一局已经结束。可用 `/{ $game } start` 新开一局。
refusal-gone = 这个按钮所属的游戏桌已经不在了。可用 `/games` 查看你的游戏桌。
refusal-unreadable = 那一局的数据读不出来了，我已将它搁置。你可以新开一局。
refusal-begun = 本局已经开始，不能再入座。你可以观战，或用 `/play` 另找一桌。
refusal-not_begun = 本局还没开始。人到齐后请点击“**开始**”。
refusal-not_over = 那一局还没结束，秘密还不能揭晓。
refusal-already_seated = 你已经入座了。人到齐后请点击“**开始**”。
refusal-already_playing = 本局已经开始，你已经在局中了。
refusal-table_full = 座位都已有人或被预留。你可以观战，或用 `/play` 另找一桌。
refusal-no_room_for_computer = 这一桌已满，没有座位留给电脑了。请点击“**开始**”。
refusal-seats_held = 座位都已有人或被预留。要给电脑腾出座位，请在“**选项**”中移出一人。
refusal-too_few = { $title } 至少需要 { $limit } 名玩家。等等朋友，或请房主点击“**添加电脑**”。
refusal-too_few_for_host = { $title } 至少需要 { $limit } 名玩家。等等朋友，或点击“**添加电脑**”。
refusal-no_computer = 这一桌没有可移除的电脑。
refusal-join_first = 你还没有入座。请先点击“**加入**”。
refusal-no_seat_to_leave = 你不在这一桌，无需离开。
refusal-accept_first = 已为你保留座位，请先点击“**加入**”入座。
refusal-watching = 你没有参加本局。可以先观战，下一局再加入。
refusal-gave_up = 你在本局已经没有座位了。可以参加下一局。
refusal-can_return = 你有一次机会回到座位：点击桌上的“**取回座位**”，或在那里输入 `/{ $game } join`。
refusal-not_seated = 这个人不在这一桌。
refusal-not_your_turn = 现在是 { $name } 的回合。
refusal-covered = 你超时了，本回合由电脑代打。下回合仍由你来。
refusal-stale = 这个按钮出现后，局面已经变了。请使用最新的按钮。
refusal-host_closes = 只有房主 { $name } 或管理员才能关闭房间。其他玩家可以点击“**离开**”。
refusal-host_arranges = 只有房主 { $name } 才能添加电脑或修改房间设置。
refusal-barred = { $name } 已被禁止参加本服务器的计分对局，只能玩友谊赛和有电脑参加的对局。可用 `/referee log` 查看理由。
refusal-clock_needed = 只有友谊赛才能不限时。
refusal-moderators-only = 只有拥有“管理消息”权限的人才能移出玩家。
refusal-players_cannot_remove = 在自己参加的对局中，你只是玩家，即使已放弃座位也一样。请交给其他管理员处理。不在场的玩家两回合后会失去座位。
refusal-cannot_void_own_game = 这会让你参加过的对局作废，请让其他管理员来处理。
refusal-already_voted = 你已经投过票了。要终止游戏，需要所有在玩的人都同意。
refusal-no_hints = 提示只能在友谊赛或没有其他真人的对局中使用。试试 `/help` 里的“**练习**”吧。
refusal-not_in_that_game = 只有那一局的玩家才能这样做。可用 `/{ $game } start` 新开一局。
refusal-too_busy_to_think = 我现在太忙，顾不上细想。请稍后再试。
refusal-no-bots = 机器人不能入座。想加电脑玩家，请使用 `computers` 选项。
refusal-invite-in-dm = 别人看不到这里的私信。想和朋友一起玩，请到服务器里开一局。
refusal-managers-only = 只有拥有“管理服务器”权限的人才能修改。
refusal-servers-only = 这只能在服务器中使用，不能在私信中使用。

place-missing-permissions = 我需要本频道的{ $permissions }权限。可以请服务器管理员授予。
permission-view_channel = 查看频道
permission-attach_files = 添加附件
permission-send_messages = 发送消息
permission-send_messages_in_threads = 在子区内发送消息
permission-create_public_threads = 创建公共子区
permission-connect = 连接
place-not-invited = 这里能用我的命令，但我不在这个服务器里，没法主持游戏。可以请服务器管理员[邀请我](<{ $link }>)。
place-locked-thread = 这个子区已锁定，没法在这里玩。请解锁，或换个地方开局。
place-private-thread = 我不在这个私密子区里，没法主持游戏。请在这里提及 { $bot } 把我加进来，然后再试。

reply-hold-on = ⏳ 这次比平时慢一点，请稍等…
reply-done = 好了。
error-restarting = 我正在重启，对局不会丢失。请稍后再试。
error-unknown-control = 这个按钮已失效。可用 `/help` 查看现有功能。
error-not-saved = 没能保存，所以一切都没有改动。请稍后再试。
error-not-sent = Discord 没有接收我的回复。如果你刚才是在要牌或落子，请先看看游戏桌再重试。
error-outdated-command = 这个命令已更新。请重新输入，并从 Discord 给出的列表中选择。
error-broken = 我这边出了点问题。你的对局没有受影响，请再试一次。

command-play = 找一桌游戏，和大家一起玩
play-option-game = 玩哪款游戏（默认是正在等人的那款）
play-seated = 你已入座 **{ $title }**，游戏桌在 { $channel }
play-rated = 计等级分
play-waiting = 还差 { $count } 名玩家。可以开局时我会提醒你。
play-waiting-pinged = 还差 { $count } 名玩家。
play-meanwhile = 等人时先玩点别的，座位会为你保留：
play-can-begin = 人数够了。请点击桌上的“**开始**”。
play-begun = 游戏已经开始。
play-puzzle-button = 解谜题
play-computer-button = 人机对战
play-leave-button = 离开
play-live-button = 改玩实时对局
play-also-waiting = { $name } 已经在 { $channel } 等人玩 { $title } 了（{ $pace }）。
play-switch-button = 换到那一桌
play-computer-in-dm = 我没法在这里再开一桌。想先和电脑玩，请在和我的私信里输入 `/play`。座位会为你保留。
play-in-dm = 在私信里，你的对手是电脑。想找人一起玩，请在服务器里输入 `/play`。

help-play = **第一次玩？**用 `/play` 找一桌。
help-play-button = 开玩
help-other-ways = “**练习**”是和简单电脑玩，带提示。`/{ $game } start` 可按你的喜好开一桌。
help-start-in-dm = 点击“**练习**”，和简单难度的电脑玩一局，还有提示可用；或用 `/{ $game } start` 挑战更强的电脑。
help-more = 其他命令：`/daily`、`/games`、`/tournament`、`/standings`、`/profile`、`/history`、`/replay`、`/settings` 和 `/forget-me`
help-more-in-dm = 其他命令：`/daily`、`/games`、`/settings` 和 `/forget-me`
help-screen-reader = 读屏请开文字模式：`/settings`
help-commands-button = 命令
help-practice-button = 练习
help-rules-button = 完整规则
help-other-button = { $title } 玩法
help-privacy-button = 隐私与联系方式
help-policy-button = 隐私政策
help-privacy-heading = 你的隐私
help-privacy =
    我会保存你的 Discord ID、显示名称、语言和设置，以及你的对局、谜题记录和等级分。我无法读取你的消息，也不会向 Discord 以外的任何地方发送数据。
    我离开某个服务器 30 天后，该服务器的数据会被清除。`/forget-me` 会立即清除你在所有地方的数据。
help-contact = 如需咨询你的数据或反馈问题，请联系本机器人的运营者：{ $contact }

settings-dms-on = **私信已开启。**每局我都会把只有你能看的内容私信给你。
settings-dms-off = **私信已关闭。**请改为点击桌上的{ $buttons }。
settings-dms-turn-on = 开启私信
settings-dms-turn-off = 关闭私信
settings-text-on = **文字模式已开启。**你的回合和谜题会用文字代替图片。
settings-text-off = **文字模式已关闭。**开启后，你的回合和谜题会用文字描述，方便屏幕阅读器朗读。
settings-text-turn-on = 开启文字模式
settings-text-turn-off = 关闭文字模式
settings-own-language = 我的语言：{ $language }
settings-own-language-automatic = 我的语言：跟随 Discord
settings-server = 本服务器正处于**第 { $season } 赛季**，默认节奏为**{ $pace }**。
settings-pace = 默认节奏：{ $pace }
settings-server-language = 游戏桌语言：{ $language }
settings-server-language-automatic = 游戏桌语言：跟随开桌的人
settings-for-managers = 拥有“管理服务器”权限的人可以修改这些设置。
settings-server-button = 本服务器设置
settings-season-button = 开启新赛季
season-confirm = 要开启第 { $season } 赛季吗？所有人的等级分和战绩都将重置，我会在本频道发布公告。以往的排行榜仍可在 `/standings` 中查看。
season-start-button = 开启第 { $season } 赛季
season-begun = 🏁 **第 { $season } 赛季开始了！**等级分和战绩已重置。以往的赛季仍可在 `/standings` 和 `/profile` 中查看。
season-champions = 👑 第 { $season } 赛季的 { $title } 冠军是 { $names }。
season-champions-many = 👑 { $count } 名玩家并列第 { $season } 赛季 { $title } 的第一名。
cancel-button = 取消
default-rules-button = 自选规则
quartets-default-open_log-on = { $title } 默认**开启**公开记录。
quartets-default-open_log-off = { $title } 默认**关闭**公开记录。
befour-default-tiebreak-on = { $title } 默认**开启**平局决胜。
befour-default-tiebreak-off = { $title } 默认**关闭**平局决胜。
default-rules-about = 新房间默认使用这些规则，房主仍可更改。锦标赛也会使用，但始终开启平局决胜。
champion-role-button = 冠军身份组
champion-role-menu = 选择授予冠军的身份组
champion-role-clear-button = 不授予身份组
champion-role-none = 我不会授予冠军身份组。
champion-role = 最新冠军的身份组是 { $role }。
champion-role-about = 你选的身份组会在赛季结束时授予各游戏的冠军，在锦标赛结束时授予获胜者。之前由我授予的会被收回。
champion-role-unknown = 我看不到这个身份组。它可能已被删除，也可能我不是本服务器的成员。
champion-role-not-givable = 谁拥有 { $role } 由 Discord 决定，我无法授予。请换一个身份组。
champion-role-has-permissions = 只要 { $role } 带有权限，我就不会授予。请清除权限，或选择没有权限的身份组。
champion-role-has-overwrites = 只要有频道为 { $role } 设置了权限，我就不会授予。请移除这些设置，或换一个身份组。
champion-role-not-yours = 你自己也无权授予 { $role }。这需要“管理身份组”权限，且你有一个排在它之上的身份组。
champion-role-needs-permission = 没有“**管理身份组**”权限，我无法授予或收回 { $role }。请在“服务器设置”的“身份组”中为我的身份组开启该权限。
champion-role-above-bot = 我的身份组排在 { $role } 之上，我才能授予或收回它。请在“服务器设置”的“身份组”中把我的身份组往上拖。

zone-option = 管理者专用：本服务器的时区。可输入城市、国家或时区名称
zone-button = 时区
zone-is = 本服务器使用**{ $zone }**时间，当地现在是**{ $time }**。
zone-none = 本服务器还没有设置时区。
zone-about = 我会用它来理解组织者输入的时间，并安排各项定时事务。已公布的锦标赛时间不变。
zone-how = 请选一个和你时间相同的城市。如果列表里没有，请在 `/settings` 的 `timezone` 选项中输入。
zone-menu = 选择和你时间相同的城市
zone-choice = { $zone } · { $time }
zone-which = 你说的“**{ $typed }**”是下面哪一个？目前还没有做任何改动。
zone-unknown = 找不到“**{ $typed }**”对应的时区。请试试你所在的国家，或附近的大城市。
zone-back-button = 返回

# A verb always follows: 电脑替 Ben 向 Cleo 要……
computer-for = 🤖 电脑替 { $name }
departure-left = { $name } 离开了游戏。
departure-timed_out = { $name } 因超时失去了座位。
departure-removed = { $name } 已被管理员移出。
departure-unknown = { $name } 没有完成本局。
given-up-cannot-win = 中途离座的玩家不能获胜。
move-after-the-end = 本局已经结束。

quartets-color-red = 红色
quartets-color-orange = 橙色
quartets-color-yellow = 黄色
quartets-color-green = 绿色
quartets-color-blue = 蓝色
quartets-color-purple = 紫色
quartets-color-pink = 粉色
quartets-color-brown = 棕色
quartets-drawing-red = 苹果
quartets-drawing-orange = 胡萝卜
quartets-drawing-yellow = 星星
quartets-drawing-green = 青蛙
quartets-drawing-blue = 鲸鱼
quartets-drawing-purple = 葡萄
quartets-drawing-pink = 小猪
quartets-drawing-brown = 小熊
# Compounds such as 粉红 and 红萝卜 are listed so that the 红 in them is not read as red.
quartets-spellings-red = 红, 大红, 赤, 紅, 紅色, 蘋果, hong, hongse, pingguo
quartets-spellings-orange = 橙, 橘, 橘色, 桔, 桔色, 橙黄, 橘黄, 桔黄, 橙红, 橘红, 桔红, 萝卜, 红萝卜, 橙黃, 橘黃, 橙紅, 橘紅, 蘿蔔, 胡蘿蔔, 紅蘿蔔, cheng, chengse, juse, huluobo, luobo
quartets-spellings-yellow = 黄, 金黄, 星, 五角星, 黃, 黃色, huang, huangse, xing, xingxing
quartets-spellings-green = 绿, 蛙, 綠, 綠色, lü, lüse, lv, lvse, qingwa
quartets-spellings-blue = 蓝, 天蓝, 鲸, 蓝鲸, 藍, 藍色, 鯨, 鯨魚, lan, lanse, jingyu
quartets-spellings-purple = 紫, 紫红, 紫紅, 紫罗兰, 提子, zi, zise, putao
quartets-spellings-pink = 粉, 粉红, 粉红色, 桃红, 猪, 粉紅, 粉紅色, 桃紅, 豬, 小豬, fen, fense, fenhong, fenhongse, fen hong, zhu, xiaozhu
quartets-spellings-brown = 棕, 褐, 褐色, 咖啡, 咖啡色, 咖色, 茶色, 熊, 棕熊, zong, zongse, hese, xiong, xiaoxiong
quartets-cards = { $count } 张 { $card }
quartets-no-cards = 无

quartets-pitch = 开口要牌，记住谁有什么，集齐四张同色牌。
quartets-rules =
    集齐四张同色牌就是一套，套数最多的人获胜！
    1. 轮到你时，选一名玩家，向对方要一种你手里有的颜色。
    2. 对方有的话，就得全部给你，你还能再要一次。
    3. 对方没有，你就摸一张牌。如果正是你要的颜色，可以再要一次，否则回合结束。
    4. 集齐一套就亮在桌上。八套全部亮出，游戏结束。
    -# 留心别人要什么，就知道对方手里有什么。适合 3–6 人。
quartets-coaching = 目标是集齐四张同色牌。先点一名玩家，再点一种你手里有的颜色。对方有的话，牌就归你，还能再要一次。拿不准就点“**提示**”。
quartets-rule-open_log = 自选规则：公开记录。点击“**记录**”可查看之前的每次要牌。

quartets-asked-got = { $name } 向 { $asked } 要 { $card }：拿到 { $count } 张。
quartets-asked-drew = { $name } 向 { $asked } 要 { $card }：没要到，摸了一张牌。
quartets-asked-lucky = { $name } 向 { $asked } 要 { $card }：没要到，却正好摸到一张。好手气！
quartets-asked-no = { $name } 向 { $asked } 要 { $card }：没要到。
quartets-laid = { $name } 集齐了一套 { $card }！
quartets-refilled = { $name } 没有手牌，摸了一张。
quartets-passed = { $name } 找不到可以要牌的人。
quartets-you-asked-got = 你从 { $asked } 那里拿到了 { $count } 张 { $card }。
quartets-you-asked-drew = { $asked } 没有 { $card }。你摸到了 { $drawn }。
quartets-you-asked-lucky = { $asked } 没有 { $card }，但你正好摸到一张。好手气！
quartets-you-asked-no = { $asked } 没有 { $card }，牌堆也空了。
quartets-you-laid = 你集齐了一套 { $card }！
quartets-you-refilled = 你没有手牌，于是摸了一张 { $drawn }。
quartets-you-passed = 你没有可以要牌的对象。
quartets-your-hand = 你的手牌：{ $cards }。
quartets-no-more-turns = 你的手牌和牌堆都空了，之后不会再轮到你。已集齐的套数仍然有效。
quartets-all-laid = 八套牌已全部集齐。
quartets-out-of-asks = 要牌满 { $limit } 次后游戏结束，按桌上已集齐的套数定胜负。
quartets-showdown = { $count ->
    [0] { $name } 一套也没集齐
   *[other] { $name } 集齐 { $count } 套：{ $emoji }
}
quartets-showdown-holding = { $count ->
    [0] { $name } 一套也没集齐，剩余手牌：{ $cards }
   *[other] { $name } 集齐 { $count } 套 { $emoji }，剩余手牌：{ $cards }
}

quartets-no-such-player = 我认不出你指的是谁。你可以向 { $players } 要牌。
quartets-several-players = 不止一名玩家符合这个名字。请改用座位号：{ $players }。
quartets-asked-self = 不能向自己要牌。你可以向 { $players } 要牌。
quartets-empty-handed = 这名玩家没有手牌。你可以向 { $players } 要牌。
quartets-no-such-color = 我不认识这种颜色。你可以要 { $cards }。
quartets-several-colors = 一次只能要一种颜色：{ $cards }。
quartets-color-not-held = 只能要你手里有的颜色：{ $cards }。

quartets-hint-completes = 从之前的要牌可知，你这套 { $card }缺的牌都在 { $name } 手里。
quartets-hint-sure = 从之前的要牌可知，{ $name } 有 { $card }，你一定能要到，还能再要一次。
quartets-hint-only-ask = 你手里只有 { $card }，而且只能向 { $name } 要。
quartets-hint-probable = 从之前的要牌来看，{ $name } 很可能有 { $card }。
quartets-hint-draws = { $name } 没有 { $card }，所以这么一要，你就能从牌堆摸一张。
quartets-hint-already-known = 大家都知道你有 { $card }了，向 { $name } 要这种颜色，不会暴露你的其他颜色。
quartets-hint-likeliest = 其他玩家中，{ $name } 最可能有 { $card }。
quartets-hint-small-risk = 向 { $name } 要 { $card }最多只会搭上一张牌，也不会暴露你攒得更多的颜色。
quartets-hint-best-tried = 我没有十足把握，但向 { $name } 要 { $card }看起来是最好的选择。

quartets-review-heading = 你的复盘
quartets-review-moment = **第 { $number } 步：**你向 { $asked } 要了 { $askedCard }，其实向 { $name } 要 { $card }更好。
quartets-lesson-completes = 从之前的要牌可知，你那套 { $card }缺的牌当时都在 { $name } 手里。
quartets-lesson-sure = 从之前的要牌可知，{ $name } 当时有 { $card }。
quartets-lesson-had-none = 从之前的要牌可知，{ $asked } 当时没有 { $askedCard }。
quartets-lesson-likelier = 从之前的要牌可知，那样要到牌的机会大得多。
quartets-lesson-gave-away = 大家本来就知道你有 { $card }。你开口要 { $askedCard }，就暴露了你也有这种颜色。
quartets-review-none-missed = 打得好！我没发现明显的失误。
quartets-review-no-asks = 本局你没有亲自要过牌，所以没有可复盘的内容。
quartets-review-note = 仅根据你当时能知道的信息判断。

befour-token-red = 红色
befour-token-yellow = 黄色
befour-token-green = 绿色
befour-token-blue = 蓝色
befour-token-wild = 万能棋

befour-pitch = 四子连线就获胜，但没人知道哪种颜色是你的。
befour-rules =
    你有一种秘密颜色。把这种颜色的四枚棋子连成一线，但别让人猜出是哪一种！
    1. 轮到你时，会从袋中摸出一枚棋子，什么颜色都有可能。
    2. 把它放到任意空格上：可以给自己铺路，可以堵别人，也可以虚张声势。
    3. 🌈 万能棋同时算作所有颜色。
    4. 横、竖或斜向连成四子，该颜色的主人就获胜，不管最后一子是谁放的。
    -# 如果再也连不成四子，就是平局。适合 2–4 人。
befour-coaching = 你的秘密颜色连成四子就获胜，所以要把自己的颜色放在一起，把别的颜色分开。先点一列，再点一格。拿不准就点“**提示**”。
befour-rule-tiebreak = 自选规则：平局决胜。平局时改由三连最多的人获胜。

befour-placed = { $name } 把 { $token }放在了 { $square }。
befour-you-placed = 你把 { $token }放在了 { $square }。
befour-row = 从 { $start } 到 { $end }，{ $color }连成了 { $count } 子！
befour-row-of = 从 { $start } 到 { $end }，{ $color }连成了 { $count } 子，这是 { $name } 的颜色！
befour-row-nobodys = 从 { $start } 到 { $end }，{ $color }连成了 { $count } 子，但这种颜色不属于任何人。
befour-your-color = 你的秘密颜色是 { $color }。
befour-no-row-left = 已经不可能再连成四子了。
befour-own-row-first = 一枚万能棋同时让多名玩家连成四子时，落子的人优先。
befour-threes-decide = 进入平局决胜：三连最多的人获胜。
befour-showdown = { $name } 的颜色是 { $color }
befour-showdown-threes = { $name } 的颜色是 { $color }，有 { $count } 条三连

befour-no-such-square = 格子用列（a 到 h）加行（1 到 8）表示，例如 `{ $square }`。
befour-square-taken = 这一格已经有棋子了。请选一个空格，例如 `{ $square }`。

befour-hint-wins = 把这枚棋子放在 { $square }，你的颜色就连成四子，直接获胜。
befour-hint-only-square = 只剩 { $square } 这一个空格了。
befour-hint-makes-three = 把这枚棋子放在 { $square }，你就有一条三连，平局决胜时用得上。
befour-hint-builds = 把这枚棋子放在 { $square }，你的四连就有 { $count } 子了。
befour-hint-blocks = 把这枚棋子放在 { $square }，能堵住一条已有 { $count } 子的 { $color }连线，那可能是别人的颜色。
befour-hint-blocks-rival = 把这枚棋子放在 { $square }，能堵住一条已有 { $count } 子的 { $color }连线，那很可能是 { $name } 的颜色。
befour-hint-bluffs = 这枚棋子的颜色很可能不属于任何人，在 { $square } 摆出一条 { $color }连线，也许能骗别人来堵。
befour-hint-harmless = 把这枚棋子放在 { $square }，不会挡住你已经在连的任何一条线。
befour-hint-best-tried = 我比较了所有空格，{ $square } 对你的颜色最有利。

befour-review-heading = 每个人的颜色有多好猜？
befour-review-seat = { $name } 的颜色是{ $color }。旁观者猜中的概率平均为 { $percent }%。
befour-review-button = 伪装
befour-review-bluffer = 🎭 **{ $name }** 伪装得最好。
befour-review-note = 仅根据人人都能看到的信息判断。盲猜也有四分之一的机会猜中。
befour-review-covered = 电脑代下的棋不计在内。

befour-moment = **第 { $number } 步：**你把 { $token }放在了 { $made }，其实放在 { $better } 更好。
befour-lesson-wins = 放在 { $better }，你就连成四子获胜了。
befour-lesson-finished-row = 你帮 { $color }连成了四子，可那不是你的颜色。
befour-lesson-spoiled-three = 你只差一子就四连了，却堵住了自己的线。
befour-lesson-left-three = 有一条 { $color }连线只差一子就四连，放在 { $better } 就能堵住。
befour-lesson-two-ways = 放在 { $better }，你就只差一子四连，而且不止一格能让你获胜。
befour-lesson-gave-three = 你这一步让一条 { $color }连线只差一子就四连了。
befour-lesson-makes-three = 放在 { $better }，你就只差一子四连了。
befour-lesson-scores = 放在 { $better }，你就能得到一条三连，平局决胜时用得上。
befour-lesson-gave-score = 你帮 { $color }连成了一条三连，平局决胜时会算数。
befour-lesson-spoiled-two = 你的一条线上已有两子，却被你自己堵住了。
befour-lesson-left-two = 有一条 { $color }连线已有两子，放在 { $better } 就能堵住。
befour-lesson-makes-two = 放在 { $better }，你的一条线上就有两子了。
befour-lesson-gave-two = 你给一条 { $color }连线添上了四子中的第二子。
befour-lesson-none = 原因很难一句话说清，但放在 { $better } 胜算更大。
befour-lesson-maybe-rival = 那有可能是别人的颜色。
befour-moment-board = 你的颜色：{ $color }。你落子前的棋盘如下：
befour-moment-note = 仅根据你当时能知道的信息判断。
befour-moment-none = 下得好！我没发现你有明显的失误。
befour-moment-button = 第 { $number } 步
befour-words-row = 第 { $row } 行：{ $squares }。
befour-words-square = { $square } { $token }
befour-words-empty-rows = 第 { $rows } 行是空的。
befour-words-empty = 棋盘是空的。列为 a 到 h，行为 1 到 8。
befour-words-yours = { $color }（你的颜色）
befour-words-nobodys = { $color }（无主）
befour-words-any = 任意颜色
befour-words-threat = 差一枚就四连：{ $color }，位置在 { $squares }。
befour-words-across = 横向，{ $start } 到 { $end }：{ $color }已有 4 枚中的 { $count } 枚，还差 { $free }。
befour-words-down = 竖向，{ $start } 到 { $end }：{ $color }已有 4 枚中的 { $count } 枚，还差 { $free }。
befour-words-diagonal = 斜向，{ $start } 到 { $end }：{ $color }已有 4 枚中的 { $count } 枚，还差 { $free }。
befour-words-through = **经过 { $square } 的可用连线**（此格为空）：
befour-words-through-token = **经过 { $square } 的可用连线**（此格为{ $token }）：
befour-words-untouched = 有 { $count } 条连线还没有棋子。
befour-words-dead = 没有。经过此格已无法形成四连。
befour-words-best = **至少有两枚棋子的可用连线**，棋子多的在前：
befour-words-no-best = 还没有哪条可用连线有两枚棋子。
befour-words-more = 还有 { $count } 条。在 `/befour lines` 中指定一个格子，即可听取经过它的所有连线。
befour-lines-button = 可用连线
befour-lines-menu = 经过某格的可用连线

picture-alphabet = 红绿蓝牌
picture-color-count = { $color } ×{ $count }
picture-winner = 获胜！
picture-shared-win = 并列获胜！
picture-game-over = 游戏结束

picture-bank = 牌堆：{ $count }
picture-ask = 有{ $color }牌吗？
picture-lucky = 好手气！
picture-no-cards = 没有手牌
picture-quartets = 集齐 { $count } 套
picture-goal = 集齐四张同色牌！
picture-nobody-wins = 本局无人获胜
picture-hand = 你的 { $count } 张手牌
picture-empty-hand = 你没有手牌了
picture-still-in = 你还没有出局！

picture-ask-heading = 开口要牌
picture-ask-step = 找一名玩家，要你手里有的颜色。
picture-yes-heading = 对方有？
picture-yes-step = 全部归你，还能再要一次。
picture-no-heading = 对方没有？
picture-no-step = 摸一张。正是要的颜色？那就再要一次！
picture-collect-heading = 集齐四张
picture-collect-step = 四张同色为一套，套数最多就获胜！
picture-quartets-tip = 仔细听：每次要牌都是线索！
picture-secret-heading = 保守秘密
picture-secret-step = 有一种颜色属于你，别告诉任何人！
picture-place-heading = 摸棋落子
picture-place-step = 不管摸到什么，都放到空格上。
picture-wild-heading = 万能棋
picture-wild-step = 彩虹算作所有颜色。
picture-row-heading = 四子连线
picture-row-step = 不管是谁放的，你的颜色连成线就赢！
picture-befour-tip = 横、竖、斜都算。别忘了虚张声势！

picture-place = 请落子
picture-bag = 棋袋
picture-own-color = 你的颜色
picture-nobodys = 无主
picture-draw = 平局
picture-tiebreak = 平局决胜：三连最多的人获胜
picture-your-color = 嘘！你的秘密颜色是
picture-four-wins = 四子连线就获胜！
picture-moment-token = 你摸到
picture-moment-made = 你下在
picture-moment-better = 更好的是
picture-chart-title = 谁露了馅？
picture-chart-subtitle = 旁观者猜中各人颜色的概率
picture-blind-guess = 盲猜
picture-chart-start = 开局
picture-chart-end = 第 { $number } 步
picture-percent = { $percent }%
picture-average = 平均
picture-best-bluffer = 最佳伪装！

alt-seat = { $seat } 号位 { $name }。
alt-turn = 轮到 { $seat } 号位。
alt-computers = { $seats } 号位由电脑操作。
alt-winners = 游戏结束。{ $seats } 号位获胜。
alt-no-winner = 游戏结束。无人获胜。
alt-table = Color Quartets 游戏桌。
alt-lit-seat = 已选：{ $seat } 号位。
alt-bank = 牌堆：{ $count } 张。
alt-ask-got = 最近一次要牌：{ $seat } 号位向 { $target } 号位要{ $color }，拿到 { $count } 张。
alt-ask-drew = 最近一次要牌：{ $seat } 号位向 { $target } 号位要{ $color }，没要到，摸了一张牌。
alt-ask-lucky = 最近一次要牌：{ $seat } 号位向 { $target } 号位要{ $color }，没要到，却正好摸到这种颜色。
alt-ask-no-bank = 最近一次要牌：{ $seat } 号位向 { $target } 号位要{ $color }，没要到，牌堆已空。
alt-seat-cards = { $seat } 号位 { $name }：{ $count } 张手牌；已集齐：无。
alt-seat-quartets = { $seat } 号位 { $name }：{ $count } 张手牌；已集齐：{ $quartets }。
alt-open-hand = { $seat } 号位的手牌：{ $cards }。
alt-hand = 你的手牌：{ $cards }。
alt-cards = { $count } 张{ $color }（{ $drawing }）
alt-empty-hand = 你的手牌：无。
alt-quartets-replay = 一局 Color Quartets 的回放，共要牌 { $count } 次，所有手牌均公开。
alt-quartets-rules = Color Quartets 玩法。1：向一名玩家要一种你手里有的颜色。2：对方有的话，全部归你，还能再要一次。3：对方没有，就摸一张牌。如果正是你要的颜色，可以再要一次。4：四张同色为一套，套数最多的人获胜。
alt-quartets-banner = Color Quartets：画着苹果、胡萝卜、星星、青蛙、鲸鱼、葡萄、小猪和小熊的卡牌。
alt-board = BeFOUR You Know 棋盘，左上角为 a1，右下角为 h8。
alt-drawn = 摸到的棋子：{ $token }。
alt-last-move = 上一步：{ $seat } 号位把{ $token }放在了 { $square }。
alt-squares = { $token }所在的格子：{ $squares }。
alt-bag = 棋袋：{ $tokens }。
alt-nobodys = 无主的颜色：{ $colors }。
alt-lit-column = 已选：{ $column } 列。
alt-tiebreak = 平局决胜：三连最多的人获胜。
alt-rows = { $color }的获胜连线：{ $lines }。
alt-threes = { $color }赢得平局决胜，三连为：{ $lines }。
alt-seat-color = { $seat } 号位 { $name }：{ $color }。
alt-seat-threes = { $seat } 号位 { $name }：{ $color }，{ $count } 条三连。
alt-secret-red = 你的秘密颜色：红色（爱心）。
alt-secret-yellow = 你的秘密颜色：黄色（星星）。
alt-secret-green = 你的秘密颜色：绿色（幸运草）。
alt-secret-blue = 你的秘密颜色：蓝色（菱形）。
alt-befour-replay = 一局 BeFOUR You Know 的回放，共 { $count } 步，所有人的颜色均公开。
alt-befour-rules = BeFOUR You Know 玩法。1：你有一种秘密颜色。2：摸一枚棋子，不管是什么颜色，都放到任意空格上。3：彩虹万能棋算作所有颜色。4：你的颜色横、竖或斜向连成四子，你就获胜，不管是谁放的。
alt-befour-banner = BeFOUR You Know：红色爱心、黄色星星、彩虹万能棋、绿色幸运草和蓝色菱形。
alt-moment = 第 { $number } 步之前。你的颜色：{ $color }。你把{ $token }放在了 { $made }，以叉号标出。更好的是 { $better }，以对勾标出。
alt-chart = 图表：每一步之后，旁观者猜中各人颜色的概率。
alt-chart-seat = { $seat } 号位 { $name }：{ $color }，从 { $first }% 到 { $last }%，平均 { $mean }%。
alt-best-bluffer = 最佳伪装：{ $seat } 号位。

threads-line-opening = { $name } 正在子区里开一局 **{ $title }**…
threads-line-lobby = { $name } 开了一局 **{ $title }**，快来 { $channel } 加入吧
threads-line-rematch = { $name } 想在 { $channel } 再来一局 **{ $title }**
threads-line-practice = { $name } 正在 { $channel } 练习 **{ $title }**
threads-line-playing = { $names } 正在 { $channel } 玩 **{ $title }**
threads-line-closed = { $channel } 的 **{ $title }** 房间没有开局就关闭了。
threads-game-in = { $channel } 的 **{ $title }**
threads-your-table = 你的游戏桌在 { $channel }
threads-go-button = 前往游戏桌
threads-ping-role = { $name } 正在 { $channel } 找人一起玩 { $title }

threads-missing-permissions = 要在子区里开局，我需要本频道的{ $permissions }权限。可以请服务器管理员授予。
threads-none-here = 我没法在这里创建子区。请到文字频道里开局。
threads-none-in-dm = 请先玩完或终止这一局，再开新的。
threads-capped = 本服务器的活跃子区数已达 Discord 的上限。请关闭一个，或换个频道开局。
threads-failed = Discord 没有让我创建子区。请重试，或换个频道开局。

threads-settings-button = 子区与提及
threads-when-busy = **频道里已有对局时**，新对局会开在子区里。
threads-always = **每一局**都开在子区里。
threads-when-busy-button = 频道有对局才开子区
threads-always-button = 每局都开子区
threads-role-none = 新房间**不提及任何身份组**。
threads-role = 新房间会提及 { $role }，每十分钟最多一次。定好开始时间的锦标赛也会提及该身份组。
threads-role-unmentionable = 我还不能提及这个身份组。请在它的设置中开启“**允许任何人@提及此身份组**”。
threads-role-everyone = 我不会提及整个服务器的人。请选一个身份组，供想收到开局通知的人使用。
threads-role-menu = 新房间要提及的身份组
threads-role-clear-button = 不提及身份组
threads-back-button = 返回

command-games = 查看哪里轮到你、你的游戏桌、空位和可观战的对局
games-turn-heading = 轮到你了
games-invited-heading = 收到的邀请
games-own-heading = 你的游戏桌
games-entered-heading = 你的锦标赛
games-sign-ups-heading = 可报名的锦标赛
games-check-in = **你还没有签到**，请在比赛卡片上签到，否则没有座位。
games-watch-heading = 可观战的对局
games-open-heading = 还有空位
games-free-seats = { $count } 个空位
games-more-button = 更多
games-none = 你在这里没有游戏桌，目前也没有空位。可用 `/play` 开一桌。
games-none-in-dm = 你目前没有任何游戏桌。可用 `/play` 开一桌。

command-tournament = 最多 200 人参加的多轮比赛，带积分榜
command-tournament-create = 组织者专用：在本频道创建锦标赛
command-tournament-join = 参加本频道的锦标赛，从下一轮开始
command-tournament-leave = 退出锦标赛之后的轮次
command-tournament-begin-round = 组织者专用：立即开始第一轮或下一轮
command-tournament-scores = 查看你的游戏桌、你和其他人的积分
command-tournament-cancel = 组织者专用：取消本频道的锦标赛
command-tournament-finish = 组织者专用：按当前积分立即结束锦标赛
command-tournament-remove = 组织者专用：将某人永久移出本届锦标赛
tournament-option-reason = 理由，所有人可见
tournament-option-game = 玩哪款游戏
tournament-option-rounds = 每人玩几局

tournament-join-button = 报名
tournament-leave-button = 退出
tournament-begin-button = 开始
tournament-scores-button = 积分榜
tournament-file-button = 下载积分榜
tournament-file = 这是第 { $number } 届锦标赛的积分表格。
tournament-table-button = 我的游戏桌
tournament-go-button = 前往我的游戏桌
tournament-cancel-button = 取消比赛
tournament-cancel-confirm-button = 取消锦标赛
tournament-keep-button = 保留比赛
tournament-finish-confirm-button = 结束锦标赛
tournament-keep_out-confirm-button = 永久移出
tournament-stop-confirm-button = 终止本局
tournament-remove-confirm-button = 收回座位
tournament-refrain-button = 不做更改

tournament-name = 第 { $number } 届锦标赛
tournament-name-and-round = 第 { $number } 届锦标赛，第 { $round } / { $rounds } 轮
tournament-thread = { $table } 号桌 · 第 { $round } 轮 · 第 { $number } 届锦标赛
tournament-format = 共 { $count } 轮，{ $pace }。
tournament-starts-at = 开始时间：{ $time }（{ $wait }）。
tournament-starts-by-hand = 组织者点击“开始”后开赛。
tournament-players = **已报名 { $count } 人，上限 { $limit } 人**
tournament-scoring = 每局最多得 1 分，按同桌对手中名次低于你的人数比例计算。
tournament-ties = 同分时比较“对手分”，也就是你遇到的对手成绩如何。
tournament-join-brings = 报名后，每轮都会在子区的游戏桌提及你，也可能给你发私信。
tournament-tables-left = 还有 { $count } 桌没有结束。
tournament-round-ends = 本轮最晚于 { $time }（{ $wait }）结束。
tournament-banks = 每位玩家每局还有一个总时限，供自己的所有回合使用，用完就会失去座位。
tournament-line = 第 { $rank } 名 { $name }：{ $points } 分（对手分 { $rivals }）。
tournament-line-playing = 第 { $rank } 名 { $name }：{ $points } 分（对手分 { $rivals }），对局中。
tournament-picture-points = 积分
tournament-picture-rivals = 对手分
tournament-picture-no-scores = 对局结束后，积分会显示在这里。
tournament-picture-more = 另有 { $count } 名玩家
tournament-call = 这是你们第 { $round } 轮的游戏桌（共 { $rounds } 轮）。
tournament-table-playing = { $table } 对局中：{ $players }
tournament-table-over = { $table } 已结束：{ $players }

tournament-own = **你的积分是 { $points }，在 { $count } 人中排第 { $rank } 名。**
tournament-own-table = 你的游戏桌：{ $table }
tournament-own-opening = 你的游戏桌马上就开，到时会在那里提醒你。
tournament-own-kept-out = 你已无法再参加这场锦标赛。
tournament-name-kept-out = { $name }（已出局）
tournament-scores-as-they-stood = 无人夺冠。以下是结束时的积分。
tournament-own-done = 你的对局已全部结束。
tournament-own-out = 除非重新报名，否则你不会参加下一轮。
tournament-created = 锦标赛已开放报名。如果你也想参赛，请点击比赛卡片上的“**{ $button }**”。

tournament-joined = 报名成功。下一轮开始时，会在你的游戏桌提醒你。
tournament-left = 你已退出之后的轮次。
tournament-left-mid-game = 你已退出之后的轮次。当前这局仍计入成绩，请把它玩完。
tournament-begun = 正在安排第一轮。
tournament-cancel-confirm = 要取消这场锦标赛吗？进行中的对局将被终止，也不会产生冠军。
tournament-finish-confirm = 要立即结束这场锦标赛吗？之后的轮次不再进行，以当前积分为准。
tournament-finish-winners = 冠军将是：{ $names }。
tournament-finish-stops = { $count } 场未结束的对局将被终止，不计积分。
tournament-keep_out-confirm = 要将 { $name } 永久移出这场锦标赛吗？对方正在进行的对局将被判负，且不能再报名或夺冠。
tournament-stop-confirm = 要终止本局吗？本局不影响等级分。每位玩家得 0.5 分，放弃座位或轮到自己却从未行动的人得 0 分。
tournament-remove-confirm = 要收回 { $name } 的座位吗？对方本局得 0 分，但可以重新报名之后的任意一轮。要永久移出，请用 `/tournament remove`。
tournament-ruler-stays-out = 作出这项裁定后，你将不能报名这场锦标赛，也不能夺冠。
tournament-ruled = 裁定已生效，所有人都能看到。
tournament-question-expired = 这条确认已失效。如仍有需要，请重新使用命令。
tournament-kept = 没有做任何改动。

tournament-won = **{ $name } 夺得第 { $number } 届锦标赛冠军！**
tournament-won-shared = **{ $names } 共同夺得第 { $number } 届锦标赛冠军！**
tournament-won-by-many = **{ $count } 名玩家共同夺得第 { $number } 届锦标赛冠军！**
tournament-profile-wins = 锦标赛夺冠：{ $count } 次。
tournament-finished-too_few = 剩余玩家太少，比赛提前结束。
tournament-finished-no_games = 有一轮一桌也没能开出，比赛提前结束。
tournament-finished-organizer = 组织者提前结束了比赛。
tournament-walkovers = 每有一轮未进行，留下的玩家就各得 1 分。
tournament-called_off-no_points = 有资格夺冠的人都没有得分，锦标赛没有冠军。
tournament-called_off-organizer = 组织者提前结束了锦标赛，且已没有可决定胜负的成绩。
tournament-called_off-cancelled = 锦标赛已取消。
tournament-called_off-too_few = 玩家太少，锦标赛已取消。
tournament-called_off-never_begun = 一周内无人开赛，锦标赛已取消。
tournament-called_off-no_games = 没有任何一局完成，锦标赛已取消。
tournament-called_off-no_channel = 所在频道已被删除，锦标赛已取消。
tournament-game-counts = 本局名次计入锦标赛：{ $channel }
tournament-game-void = 如果锦标赛继续进行，保有座位的人得 0.5 分，自己选择不行动的除外：{ $channel }
tournament-game-too-short = 还没轮完一圈就结束了，本局不影响等级分。

tournament-trouble = 有些游戏桌暂时开不了。
tournament-trouble-rationed = Discord 要我等几分钟才能再创建子区。
tournament-trouble-threads = 本服务器的活跃子区太多了，关闭一些会有帮助。
tournament-trouble-other = Discord 拒绝了创建子区或在其中发消息的请求。

tournament-organizers-only = 仅限组织者使用，即拥有“**管理活动**”或“**管理服务器**”权限的人。
tournament-needs-text-channel = 锦标赛会为每一桌创建子区，所以请在普通的文字频道里创建。
tournament-refusal-none_here = 本频道没有锦标赛。组织者可用 `/tournament create` 创建。
tournament-refusal-channel_busy = 本频道已经有一场锦标赛了。请等它结束、将它取消，或换个频道。
tournament-refusal-over = 这场锦标赛已经结束。
tournament-refusal-begun = 这场锦标赛已经开始。
tournament-refusal-barred = 你已被禁止参加本服务器的锦标赛。可用 `/referee log` 查看理由。
tournament-refusal-full = 这场锦标赛已满员，上限为 { $limit } 人。
tournament-refusal-last_round = 最后一轮已经开始，来不及报名了。
tournament-refusal-already_in = 你已经报名这场锦标赛了。
tournament-refusal-kept_out = 组织者已将你移出这场锦标赛，你不能再报名。
tournament-refusal-already_kept_out = 对方已被永久移出这场锦标赛。
tournament-refusal-has_ruled = 你在这场锦标赛中作出过裁定，不能参赛。
tournament-refusal-has_place = 你是这场锦标赛的参赛者，不能作出裁定。请找其他组织者，或用 `/tournament leave` 退出。
tournament-refusal-own_game = 你参加过的一局仍在进行，暂时不能在这场锦标赛中作出裁定。
tournament-refusal-no_scores = 现在结束的话将无人夺冠。请等一局结束，或使用 `/tournament cancel`。
tournament-refusal-not_in = 你没有参加这场锦标赛。
tournament-refusal-too_few = 这场锦标赛至少需要 { $limit } 名玩家才能开始。
tournament-refusal-start_past = 开始时间至少要在一分钟之后，好让大家报名。
tournament-refusal-start_too_far = 开始时间最晚只能定在 { $limit } 天后。

command-tournament-break = 组织者专用：延长本次或下一次休息
tournament-option-minutes = 距下一轮的分钟数，从现在或本轮结束时算起
break-button = 休息 { $count } 分钟
break-end-button = 立即开始
next-round-after-games = 所有桌都结束后，第 { $round } 轮开始。
next-round-after-break = 所有桌都结束 { $count } 分钟后，第 { $round } 轮开始。
next-round-at = 第 { $round } 轮将在 { $wait }开始。
next-round-too-few = 第 { $round } 轮的人数不够。如果没有更多人报名，锦标赛将在 { $wait }结束。
tournament-long_break-confirm = 要让所有人多等 { $count } 分钟再开始第 { $round } 轮吗？
tournament-long_break-confirm-button = 延长休息
tournament-end_break-confirm = 要立即开始第 { $round } 轮吗？还没回来的人也会开始计时。
tournament-end_break-confirm-button = 开始这一轮
tournament-refusal-no_break_yet = 第一轮还没开始，暂时没有可延长的休息。
tournament-refusal-no_next_round = 本轮之后没有下一轮，所以没有休息。
tournament-refusal-round_running = 本轮已经开始。要等所有桌都结束，才能开始下一轮。
tournament-refusal-break_longer = 休息时间已经至少有这么长了。
tournament-refusal-players_break = 你是这场锦标赛的参赛者，一次休息最多只能延长到总共 { $limit } 分钟。不参赛的组织者可以延得更长。
tournament-refusal-players_wait = 你是这场锦标赛的参赛者，不能早于已通知大家的时间开始下一轮。不参赛的组织者可以。

command-tournament-league = 组织者专用：创建联赛，所有对局同时进行，持续多天
league-option-games = 每人玩几局
league-option-days = 对局最多持续几天，例如 28
league-format = { $count ->
    [1] 联赛：每人玩 { $count } 局，有空就来走一步。
   *[other] 联赛：每人同时玩 { $count } 局，有空就来走一步。
}
league-days = 最长持续 { $count } 天。每桌玩家平分这些天数，作为各自的总时限，用完就会失去座位。
league-turn-hours = 只要平均每回合不超过 { $count } 小时，即使对局较长，总时限也够用。单个回合不能超过 2 天。
league-join-brings = 报名后，每次轮到你都会提醒你，也可以改为每天一条静音汇总。每局还可能给你发私信。
league-days-needed = 联赛不足 { $once } 天的话，每天只看一次的人在较长的对局中可能会超时。每天看两次也需要 { $twice } 天。如果玩家需要更多时间，请取消这场联赛后重新创建。
league-begun = 正在安排联赛的对局。
league-ends = 联赛最晚于 { $time }（{ $wait }）结束。
league-thread = { $table } 号桌 · 第 { $number } 届锦标赛
league-call = { $count ->
    [1] 联赛开始了，这是你们的游戏桌。
   *[other] 联赛开始了，你们每人有 { $count } 桌，这是其中一桌。其他桌可能已经轮到你们了。
}
league-joined = 报名成功。联赛开始时，你的所有对局会一起开局，到时会提醒你一次。
league-tables-button = 我的游戏桌
league-all-tables-button = 全部游戏桌
league-next-button = 下一桌（{ $count } 桌在等你）
league-no-turns-left = 目前没有其他联赛对局在等你。
league-own-games = 你的 { $count } 局中已结束 { $over } 局。
league-games-over = 已完成 { $over } / { $count } 局。
league-table-turn = { $table } **轮到你了**，回合将在 { $ends }结束。对手：{ $players }。
league-table-waiting = { $table } 还没轮到你。对手：{ $players }。
league-table-gone = { $table } 你已没有座位。对手：{ $players }。
league-table-over = { $table } 已结束，你得了 { $points } 分。对手：{ $players }。
league-table-unopened = 这一桌还没开。对手：{ $players }。
league-table-never-opened = 这一桌没能开出，你得了 { $points } 分。对手：{ $players }。
league-summary-on-button = 只收每日汇总
league-summary-off-button = 每回合都提醒我
league-summary-on = 你每天最多收到一条静音私信，列出轮到你的游戏桌。只有总时限剩下不超过 4 天、错过回合会失去座位，或我没法给你发私信时，才会提醒你。
league-look-more-often = { $count ->
    [0] 请每天多来看几次。你在每桌的总时限还不到一天。
   *[other] 请每天至少来看两次。如果每回合用一天，你的总时限只够 { $count } 个回合，可能撑不完一局。
}
league-summary-off = 每次轮到你都会提醒你。
league-summary-needs-dms = 汇总通过私信发送，但你已关闭我的私信。请先在 `/settings` 中开启。
league-summary = **你的 { $title } 联赛**（{ $channel }）：截至 { $time }，有 { $count } 桌轮到你了。
league-summary-line = { $table } 你的回合将在 { $ends }结束，总时限将在 { $bank }用完。
league-summary-foot = 想改为每回合提醒，请点击联赛卡片上的“**{ $button }**”。
league-leave-confirm = 要退出联赛吗？你未结束的 { $count } 局将按弃权判负，且不能再报名。已得的积分会保留。
league-leave-confirm-button = 放弃我的对局
league-stay-button = 继续参赛
league-left = 你已退出联赛。
tournament-refusal-league_full = 这场联赛已满员。每局从一开始就要单独占一桌，而一个服务器的桌数只够 { $limit } 名玩家使用。每人局数越少，联赛能容纳的人就越多。
tournament-refusal-league_no_room = 联赛的每局从一开始就要单独占一桌，本服务器开不了这么多。本联赛可用的桌数：{ $limit }。请等其他对局结束后再试。
tournament-refusal-league_begun = 这场联赛的对局已全部排定，来不及报名了。

next-button = 接下来
next-no-rematch = 你在锦标赛中还有对局，等都结束了再来一局吧。
next-scores-heading = 你们目前的锦标赛积分
next-final-heading = 你们的最终积分：
next-score = { $name }：{ $points }
next-score-and-place = { $name }：{ $points }，在 { $count } 人中排第 { $rank } 名
next-with-gain = { $points }（本局 +{ $gained }）
next-night = 下一场周赛：{ $time }（{ $wait }）。
next-will-ping = 到时会在下一桌提醒你们。
next-last-round = 这是你们的最后一局。所有桌都结束后，最终名次会显示在这里。
next-league-goes-on = 联赛的所有对局都结束后，最终名次才会揭晓。
next-round-begun = **第 { $round } 轮已开始。**
next-table = { $name } 的游戏桌：{ $table }
next-table-opening = 游戏桌开好后，{ $name } 会收到提醒。
next-table-void = { $name } 的游戏桌没能开出，那一局按平局计。
next-left-out = { $names } 不会被排入之后的轮次。想接着玩，须本人点击“**继续参赛**”。
next-stay-button = 继续参赛
next-stay-refused = 这个按钮是给失去座位的玩家用的。想从下一轮开始参赛，请用 `/tournament join`。

schedule-command-edit = 组织者专用：修改锦标赛的名称或时间，或停办周赛
schedule-option-name = 比赛名称，例如“周五之夜杯”
schedule-option-start = 何时开始：周五晚上8点、明天 19:30，或等待时长，如 45（分钟）或 1h 30m
schedule-option-repeat = 按开始时间，每周在同一天的同一时刻举办
schedule-option-repeat-edit = True：每周按这个开始时间举办。False：停办周赛
tournament-refusal-start_not_understood = 我看不懂这个开始时间。请输入日期和时间，如 `周五晚上8点` 或 `1月8日 20:00`；或输入等待时长，如 `45` 或 `1h 30m`。
tournament-refusal-start_needs_zone = 要读懂具体时刻，我需要本服务器的时区，但目前还没设置。你也可以在时间后空一格，加上城市名或 `UTC`；或输入等待时长，如 `45m` 或 `1h 30m`。
schedule-weekly-needs-zone = 周赛按当地时间定时举办，所以我需要本服务器的时区，但目前还没设置。
schedule-zone-ask-a-manager = 拥有“**管理服务器**”权限的人可以在 `/settings` 的“**时区**”中设置。
schedule-league-not-weekly = 联赛不能设为每周举办。
schedule-weekly-needs-start = 周赛需要填写 `start`，例如 `周五晚上8点`。
schedule-name-blank = 这个名称里没有能显示的内容。请起一个包含文字或数字的名称。
schedule-which = { $count ->
    [1] 你说的“**{ $typed }**”是这个时间吗？
   *[other] 你说的“**{ $typed }**”是哪个时间？
}
schedule-which-other = 点选时间之前不会有任何改动。想用别的时间，请重新使用命令，写明日期和时间。
schedule-choice = { $day } { $hour } · { $zone }
schedule-edit-what = 请填写 `name`、`start` 或 `repeat`，说明要改什么。
schedule-edited = **{ $tournament }** 已更新。
schedule-event-needs-permission = 如果授予我“**创建活动**”权限，我还会把它列入本服务器的活动。
schedule-event = 想参赛，请到 { $channel } 点击比赛卡片上的“报名”。在这里点“感兴趣”不算报名。
schedule-announcement = **{ $tournament }** 已开放报名，开始时间：{ $time }。
schedule-moved = 组织者把 **{ $tournament }** 的开始时间改到了 { $time }（{ $wait }）。
schedule-cannot-come-button = 我来不了
schedule-named-won = **{ $name } 夺得“{ $tournament }”冠军！**（第 { $number } 届锦标赛）
schedule-named-won-shared = **{ $names } 共同夺得“{ $tournament }”冠军！**（第 { $number } 届锦标赛）
schedule-named-won-by-many = **{ $count } 名玩家共同夺得“{ $tournament }”冠军！**（第 { $number } 届锦标赛）
schedule-check-in-button = 签到
schedule-check-in-ahead = { $time } 开始签到。只有签到的人才有座位。
schedule-check-in-open = **签到已开始。**只有签到的人才有座位。现在报名会自动签到。
schedule-check-in-count = 已签到：{ $count } / { $players } 人。
schedule-joined = 报名成功。我会在 { $time } 提醒你签到，签到后才有座位。
schedule-own-check-in = 比赛将在 { $wait }开始，你还没有签到。要保留座位，请点击比赛卡片上的“**签到**”，或使用 `/tournament join`。
schedule-checked-in = 签到成功。第一轮将在 { $wait }开始，到时会在你的游戏桌提醒你。
schedule-check-in-call = **{ $tournament }** 将在 { $wait }开始。请点击“**签到**”保留座位。
schedule-check-in-done = 这里提醒到的人都已回应。
schedule-check-in-closed = 签到已截止。如果错过了，可点击“**报名**”，从下一轮开始参赛。
schedule-begin-ask = 还有 { $count } 名玩家没有签到。如果现在开始，要安排哪些人入座？
schedule-begin-early = 之前通知玩家的开始时间是 { $time }。现在不在的人可能会因超时输掉对局。仍要开始吗？
schedule-short-notice-keeps-out = 临时把开赛提前算作一项裁定。之后你将不能参加这场锦标赛。
tournament-refusal-short_notice = 你是这场锦标赛的参赛者，其他玩家可能不在时，不能临时把开赛提前（通知时间不足 { $limit } 小时）。不参赛的组织者可以。
tournament-refusal-moved_too_often = 每次改时间都会提及玩家，所以开始时间最多只能改 { $limit } 次。想换别的时间，请取消这场锦标赛后重新创建。
schedule-begin-everyone-button = 所有报名的人
schedule-begin-present-button = 仅已签到的人
tournament-called_off-no_shows = 签到的人太少，锦标赛已取消。
tournament-called_off-missed = 该开赛时我不在线，锦标赛已取消。
schedule-weekly = 每周举办：{ $day } { $hour }（{ $zone }时间）。
schedule-weekly-goes-on = 每周举办：{ $day } { $hour }（{ $zone }时间）。下一场会提前六天在这里开放报名。
schedule-weekly-lapsed = 最近 { $count } 场都没有人来，周赛已停办。
schedule-only-this-night = 只改了这一场的时间。要连之后的一起改，请使用 `/tournament edit`，并把 `repeat` 设为 True。
schedule-cancel-one-night = 下周的比赛仍会照常举办。要停办周赛，请使用 `/tournament edit`，并把 `repeat` 设为 False。
schedule-between-nights = 本周的比赛已经结束。下一场会提前六天公布，到时才能修改。
schedule-no-series = 本频道没有周赛。
schedule-series-ended = 组织者已停办周赛，之后不会再公布新的场次。
schedule-series-last-night = 组织者已停办周赛，当前这场是最后一场。
schedule-series-replaced = 它将取代本频道原有的周赛。
schedule-series-waits = 本频道的下一场周赛，会在这场锦标赛结束后公布。

command-standings = 本服务器的排行榜和等级分
standings-option-game = 哪款游戏（默认两款都显示）
standings-option-season = 以往的某个赛季
standings-season = 第 { $season } 赛季
standings-season-unrated = 第 { $season } 赛季，不计分对局
standings-page = 第 { $page } / { $pages } 页
standings-line = { $name }：等级分 { $rating }，共 { $played } 局，获胜 { $won }，并列获胜 { $shared }，平局 { $drawn }。
standings-line-unrated = { $name }：共 { $played } 局，获胜 { $won }，并列获胜 { $shared }，平局 { $drawn }。
standings-you = { $name }（你）
standings-empty = 还没有人上榜。可用 { $command } 开一局。
standings-not-on-board = 你不在这个排行榜上。
standings-no-such-season = 本服务器目前是第 { $season } 赛季，还没有之后的赛季。
standings-all-of = { $game } 完整榜单
standings-previous = 上一页
standings-next = 下一页
standings-rated = 计分对局
standings-unrated = 不计分对局
standings-manage = 管理排行榜
standings-undo = 撤销
standings-take-off = 将玩家移出排行榜
standings-taken-off = 已将 { $name } 移出第 { $season } 赛季的排行榜。对方在这里再玩一局后会重新上榜。
standings-no-such-player = 这里已经没有这名玩家的记录了。
results-button = 下载战绩
results-file = 这是本服务器所有赛季的战绩表格。
results-part = 本服务器的战绩太多，一个文件装不下。这是第 { $number } 部分，共 { $total } 部分。
results-in-sight = 其中只包含你能查看的频道里的对局。私密子区或私密频道的子区里的对局，可能需要“管理子区”权限。
results-none = 你能查看的频道里还没有已结束的对局。
results-too-large = 本服务器的战绩文件太大，无法通过 Discord 发送。机器人的运营者可用 `fourfold export --csv` 导出。
results-busy = 我已经在整理本服务器的战绩了，请稍后再试。
results-managers-only = 只有拥有“管理服务器”权限的人才能下载战绩。

standings-picture-rating = 等级分
standings-picture-played = 局数
standings-picture-won = 获胜
standings-picture-shared = 并列
standings-picture-drawn = 平局
standings-picture-streak = 连胜
standings-picture-best = 最高连胜
standings-picture-you = 你
standings-picture-settling = 带“?”的等级分尚未稳定
standings-picture-yours = 奖杯等你来拿
standings-picture-empty = 完成一局，成为第一个上榜的人。
profile-picture-provisional = 暂定
profile-picture-rivalry = { $ahead } 胜 · { $level } 平 · { $behind } 负

command-profile = 查看玩家的等级分、战绩、连胜和对手
profile-option-player = 查看谁的资料（默认是你自己）
profile-of = { $name } 的资料。
profile-record = 等级分 { $rating }，共 { $played } 局，获胜 { $won }，并列获胜 { $shared }，平局 { $drawn }。当前连胜 { $streak }，最高连胜 { $best }。
profile-chart = 曲线从 { $first } 变为 { $last }。
profile-rival = 对 { $name }：{ $ahead } 胜 { $level } 平 { $behind } 负。
profile-head-to-head = 交手记录：
profile-no-games = 本赛季还没有计分对局。
profile-unrated = 不计分对局：{ $played } 局 { $won } 胜
profile-computers = 人机对战成绩
profile-computers-in = { $game } 各难度的人机对战成绩：{ $scores }。
profile-score = { $played } 局 { $won } 胜
profile-level-score = { $level } { $score }
profile-all-seasons = 所有赛季共 { $count } 局
profile-no-games-in-dm = 这里还没有战绩。练习不计入战绩。
profile-only-your-own = 在这里只能查看你自己的资料。想看别人的，请到服务器里查看。
ruling-stop = { $referee } 终止了第 { $number } 局。
ruling-remove = { $referee } 将 { $name } 移出了第 { $number } 局。
ruling-keep_out = { $referee } 将 { $name } 移出了第 { $tournament } 届锦标赛。
ruling-finish = { $referee } 提前结束了第 { $tournament } 届锦标赛，积分有效。
ruling-cancel = { $referee } 取消了第 { $tournament } 届锦标赛。
ruling-long_break = { $referee } 延长了第 { $tournament } 届锦标赛的一次休息。
ruling-end_break = { $referee } 提前开始了第 { $tournament } 届锦标赛的一轮比赛。
ruling-void = { $referee } 作废了第 { $number } 局，其结果不再计入战绩。
ruling-reinstate = { $referee } 恢复了第 { $number } 局，其结果重新计入战绩。
ruling-bar = { $count ->
    [0] { $referee } 已禁止 { $name } 参加计分对局和锦标赛。
   *[other] { $referee } 已禁止 { $name } 参加计分对局和锦标赛，并作废了其本赛季的 { $count } 场对局。
}
ruling-unbar = { $referee } 解除了对 { $name } 的禁赛。
ruling-reason = 理由：{ $reason }
ruling-log-button = 全部裁定
command-referee = 更正结果，查看所有裁定
command-referee-void = 作废一场已结束的对局，使其不计入战绩
command-referee-reinstate = 让已作废的对局重新计入战绩
command-referee-bar = 禁止某人参加计分对局和锦标赛
command-referee-unbar = 解除禁赛
command-referee-log = 查看本服务器的所有裁定
referee-option-number = /history 中的对局编号
referee-option-player = 裁定针对的人
referee-option-reason = 理由，所有人可见
referee-not-allowed = 只有拥有“管理消息”或“管理服务器”权限的人才能作出裁定。
referee-not-yourself = 你不能对自己作出裁定。请找其他裁判。
referee-not-a-person = 机器人不参加这里的游戏，无需裁定。
referee-reason-needed = 请填写别人能看懂的理由。
referee-stake-in-game = 你参加过第 { $number } 局，或是其所属锦标赛的参赛者，须由其他裁判裁定。
referee-stake-in-rival = 你和这名玩家参加了同一场锦标赛，比赛结束前须由其他裁判对其作出裁定。
referee-stake-in-games = 只有其他裁判才能作废对方本赛季的 { $count } 场对局，因为你参加过其中至少一局，或是其所属锦标赛的参赛者。
referee-counts-for-nothing = 第 { $number } 局本就不计入战绩，无需作废。
referee-needless-void = 第 { $number } 局已经作废了。
referee-needless-reinstate = 第 { $number } 局没有被作废，无需恢复。
referee-needless-bar = 这名玩家已经被禁赛了。
referee-needless-unbar = 这名玩家没有被禁赛。
referee-ask-void = **要作废 { $game } 第 { $number } 局吗？**
referee-ask-reinstate = **要恢复 { $game } 第 { $number } 局吗？**
referee-ask-bar = **要对 { $name } 禁赛吗？**
referee-ask-unbar = **要解除对 { $name } 的禁赛吗？**对方将回到排行榜，并可参加计分对局和锦标赛。已作废的对局仍然作废。裁定会连同你的名字一起公布。
referee-effect-void = 等级分、排行榜、连胜和交手记录都将按本局从未进行来计算。之后对手的等级分也可能因此变化。
referee-effect-reinstate = 等级分、排行榜、连胜和交手记录都将按本局从未作废来计算。
referee-effect-rating = 本局给 { $name } 带来的等级分变化（{ $gain }）将被撤销。
referee-effect-void-tournament = 所属锦标赛会按被终止的对局计分，冠军可能因此改变。
referee-effect-reinstate-tournament = 所属锦标赛会重新计入本局结果，冠军可能因此改变。
referee-effect-bar = 对方将被移出排行榜、计分房间和锦标赛，但可以完成已开始的对局，也仍可玩友谊赛或与电脑对战。
referee-effect-bar-voids = 你还可以作废对方本赛季的 { $count } 场对局。等级分、排行榜和锦标赛积分将重新计算，对手失去的分数会返还。
referee-effect-public = 裁定会连同你的名字和理由（如有）一起公布并记录。
referee-effect-stays-out = 作出这项裁定后，你将不能参加第 { $number } 届锦标赛，也不能夺冠。
referee-void-button = 作废本局
referee-reinstate-button = 恢复本局
referee-bar-button = 禁赛
referee-bar-and-void-button = 禁赛并作废 { $count } 局
referee-unbar-button = 解除禁赛
referee-log-newest = 最新
referee-following = 我正在重新计算排行榜。赛季较长时，可能需要几分钟。
referee-cancelled = 未作出裁定。
referee-lapsed = 那条确认已失效。可用 `/referee log` 查看已作出的裁定，也可以重新使用命令。
referee-log-empty = 本服务器还没有任何裁定。

command-history = 查看这里已结束的对局
command-replay = 回看已结束的对局，所有秘密都会揭晓
history-option-number = /history 中的对局编号（默认是本频道的上一局）
history-empty =
    这里还没有计入战绩的已结束对局。练习不计入战绩。可用 `/help` 查看玩法。
    -# 如果频道仅部分人可见，其中的对局只会在该频道列出。
history-game = { $game } 第 { $number } 局
history-players = 玩家：{ $players }。
history-voided = 裁判已作废本局，不计入战绩。
history-none-in-channel = 本频道还没有已结束的对局。可用 `/history` 查看其他对局。
history-not-shown = 能在这里显示的已结束对局中，没有第 { $number } 局。可用 `/history` 查看列表。
history-busy = 我正在同时生成好几个回放，请稍后再试。
history-gone = 那一局的记录已经不在了。可用 `/history` 查看现有的记录。
history-record = 第 { $number } 局的记录：开局时各人分到了什么，以及之后的每一步。
history-watch = 观看回放
history-newer = 较新
history-older = 较早
history-read = 查看每一步
history-get-record = 获取记录

puzzle-quartets-lines = 每一行是谁向谁要了牌。只能要自己手里有的颜色。
puzzle-quartets-goal = 谁一定有你手里的某种颜色？
puzzle-might-hold = { $seat } 号位可能没有 { $card }，只有 { $cards }。
puzzle-might-be = { $seat } 号位可能没有 { $card }。剩下的 { $count } 张可能在 { $places }。
puzzle-with-seat = { $seat } 号位手里
puzzle-in-the-bank = 牌堆里
puzzle-rules-quartets =
    每种颜色有四张牌。你向一名玩家要一种颜色，**这种颜色你自己必须有**。对方有的话就全部给你，没有你就从牌堆摸一张。
    现在只有一种选择一定能要到牌。请根据之前的要牌记录推理，再点选座位和颜色。
puzzle-reading-quartets =
    图的上方是各座位的手牌数，下方是你的手牌。
    1️⃣ → 2️⃣ 🍎 ✓ +1 表示 1 号位向 2 号位要红色，拿到了一张。
puzzle-asked-for-it = 在第 { $number } 行，{ $seat } 号位要过 { $card }，而玩家只能要自己手里有的颜色。
puzzle-kept-it = 此后没有人向 { $seat } 号位要过 { $card }。
puzzle-missing = 牌堆已空，所以你缺的 { $count } 张 { $card }在其他玩家手里。
puzzle-emptied = { $count ->
    [0] 第 { $number } 行结束时，{ $seat } 号位没有 { $card }，此后也没摸过未知的牌。
   *[other] 第 { $number } 行结束时，{ $seat } 号位没有 { $card }，此后只摸过 { $count } 张未知的牌。
}
puzzle-counted = { $count ->
    [0] 从要牌记录可以推出 { $seat } 号位的全部手牌：{ $cards }。
   *[other] 从要牌记录可知，{ $seat } 号位有 { $cards }，只剩 { $count } 张牌未知。
}
puzzle-few-cards = { $seat } 号位只有 { $count } 张手牌。
puzzle-cannot-fail = 所以 **{ $seat } 号位一定有 { $card }**，这样要绝不会落空。

puzzle-befour-first = 不管对手怎么下，**在 { $count } 回合内让 { $color }连成四子。**第 1 枚是 { $token }，放在哪里？
puzzle-befour-goal = 在 { $count } 回合内让 { $color }连成四子。
puzzle-befour-next = { $count ->
    [1] **这一步就获胜。**{ $token }放在哪里？
   *[other] **再用 { $count } 回合获胜。**{ $token }放在哪里？
}
puzzle-rules-befour =
    你和对手各有一种颜色，轮流把下一枚棋子放到任意空格上。棋子什么颜色都有可能。
    - **你的颜色连成四子就获胜：**横、竖、斜都算，不管最后一子是谁放的。
    - 🌈 万能棋算作所有颜色。
    请找出**无论对手下得多好**都能在规定回合内获胜的下法。先点一列，再点一格。我来当对手。
puzzle-reading-befour = 图的右侧按编号列出了接下来的棋子，以及各由谁来放。
puzzle-right-so-far = 到这里都对！对手把 { $token }放在了 { $square }。
puzzle-own-goal = 把 { $token }放在 { $square }，会让对手连成四子。
puzzle-drawn = 下在 { $square } 之后，再也连不成四子，成了平局。
puzzle-no-row = 把 { $token }放在 { $square }，你连不成四子，而这已是你的最后一回合。
puzzle-outrun = 你下在 { $yours } 之后，对手把 { $token }放在 { $square } 就赢了。
puzzle-stopped = 你下在 { $yours } 之后，对手把 { $token }放在 { $square }，你就来不及获胜了。
puzzle-prepares = 把 { $token }放在 **{ $square }**。这一步暂时没有威胁，但它埋下的后招，对手防不过来。
puzzle-forces = 把 { $token }放在 **{ $square }**。你下一步就能在 { $threats } 获胜，对手只能去堵那里。
puzzle-forks = 把 { $token }放在 **{ $square }**。你下一步在 { $threats } 都能获胜，对手堵不过来。
puzzle-unblockable = 把 { $token }放在 **{ $square }**。你下一步就能在 { $threats } 获胜，对手却没法堵：那枚棋子放上去，反而会帮你连成四子。
puzzle-averts = 这一步还抢占了对手本可获胜的格子。
puzzle-reply = 对手最好的防守是把 { $token }放在 { $square }。
puzzle-finishes = 把 { $token }放在 **{ $square }**：四子连线！

puzzle-picture-you = 你
puzzle-picture-rival = 对手
puzzle-picture-bank = 牌堆
puzzle-picture-drew = 摸了一张
puzzle-picture-lucky = 正好摸到
puzzle-picture-laid = 集齐一套
puzzle-picture-asked = 要一种颜色
puzzle-picture-got = +2：拿到 2 张
puzzle-picture-none = 没要到
puzzle-picture-wins = 四连获胜
puzzle-picture-wild = 任意颜色

puzzle-alt-quartets = 向谁要哪种颜色，一定能要到？你是 { $seat } 号位，手牌是{ $cards }。从 1 号位起，各人的手牌数：{ $sizes }。牌堆：{ $bank } 张。全部要牌记录（数字为座位号）：
puzzle-alt-got = { $seat } 向 { $target } 要{ $color }，拿到 { $count } 张。
puzzle-alt-no = { $seat } 向 { $target } 要{ $color }，没要到。
puzzle-alt-drew = { $seat } 向 { $target } 要{ $color }，没要到，摸牌。
puzzle-alt-lucky = { $seat } 向 { $target } 要{ $color }，没要到，正好摸到。
puzzle-alt-laid = { $seat } 亮出 4 张{ $color }。
puzzle-alt-befour = 用接下来的棋子走出必胜的下法。你的颜色：{ $color }。对手的颜色：{ $rival }。
puzzle-alt-line = 刚下的几步（从你开始）：{ $squares }。
puzzle-alt-tokens = 接下来的棋子：{ $tokens }。
puzzle-alt-yours = 你下{ $token }
puzzle-alt-rivals = 对手下{ $token }

command-daily = 挑战今日谜题，每款游戏各一道
daily-heading = 🧩 **每日谜题** · { $date } · 难度 { $level } / { $levels }
daily-next = 新谜题将于 { $time }（{ $countdown }）发布。
daily-tries-left = { $count ->
    [0] 未解出。
   *[other] 还剩 { $count } 次机会。
}
daily-solved-on-try = 第 { $number } 次尝试时解出。
daily-streak = 🔥 连续解题 { $count } 天。
daily-which-seat = 先点一个座位，再点一种颜色。
daily-ask-which-color = 向 { $seat } 号位要哪种颜色？
daily-pick-square = 放在哪一格？
daily-solved = **答对了！**思路如下：
daily-failed = **机会用完了。**答案如下：
daily-closed = 那天的谜题已经结束。可用 `/daily` 挑战今天的。
daily-shared = **{ $name }** 挑战了 { $date }的 { $title } 谜题。
daily-seat-button = { $seat } 号位
daily-button = 今日谜题
daily-again-button = 再试一次
daily-share-button = 分享
daily-solution-button = 答案
daily-next-button = 下一步
daily-profile-streak = { $title } 连续解题 { $count } 天（最长 { $best } 天）

daily-needs-yesterday = 🔥 解出昨天的谜题，才能保住连续 { $count } 天的记录。将在 { $countdown }截止。
daily-today-status = 今天的：{ $status }
daily-yesterday-button = 昨天的 { $title }
daily-yesterday-too = 🔥 解出昨天的才能保持连续。
daily-today-too = 再试试今天的吧。
daily-rules-back-button = 返回谜题
daily-older-button = 往期谜题
daily-older-menu = 选择其他日期
daily-older-solved = 已解出：{ $titles }
daily-still-counts = 这些是昨天的谜题，仍计入连续解题记录。
daily-no-streak = 这些只是随便玩玩，不影响连续解题记录。
daily-late = 不影响连续解题记录。
daily-no-older = 还没有往期谜题。试试“**再来一题**”吧。
daily-another-button = 再来一题
daily-difficulty-button = 难度
daily-another-heading = 🧩 **再来一题**，想玩多少都行
daily-another-about = 一次就解出，下一题会更难；机会用完，下一题会更简单。这些题都不影响连续解题记录。
daily-difficulty = 难度 { $level } / { $levels }
daily-difficulty-menu = { $title }：选择难度
daily-easiest = 最简单
daily-hardest = 最难
daily-next-difficulty = 下一题：难度 { $level }。
daily-resume-button = 继续 { $title }
daily-replaced = 那道谜题已被新题取代。想继续，请使用 `/daily` 并点击“**再来一题**”。
daily-busy = 解题的人太多，我忙不过来了。请过一分钟再试。

daily-post-solvers = 本服务器解出昨天 { $title } 谜题的有：{ $names }。
daily-post-earlier-solvers = 本服务器解出 { $date } { $title } 谜题的有：{ $names }。
daily-post-turn = 新谜题每天 { $time } 发布。
daily-post-others = 另外 { $count } 人
daily-post-streak = { $count ->
    [0] 今天解出一道，开启本服务器的连续解题记录吧。
   *[other] 🔥 本服务器已连续解题 { $count } 天。
}
daily-post-button = 每日谜题推送
daily-post-off = **每日谜题推送已关闭。**
daily-post-on = **每日谜题会推送到 { $channel }。**
daily-post-about = 每天 { $time } 静音推送一条消息，附上昨天解出的人和本服务器的连续解题天数。
daily-post-coming = 下一条将在 { $countdown }推送。
daily-post-no-zone = 本服务器还没有设置时区，所以下面的时间是 UTC 时间。
daily-post-menu = 选择推送频道
daily-post-hour-menu = 选择推送时间
daily-post-hour = 每天 { $time }
daily-post-off-button = 关闭推送
daily-post-back-button = 返回
daily-post-cannot = 我没有{ $permissions }权限，无法在 { $channel } 发消息。请联系服务器管理员，或换个频道。
permission-read_message_history = 阅读消息历史

command-forget-me = 清除 Fourfold 保存的关于你的数据
forget-confirm = 这会从 Fourfold 中清除你在所有服务器的 Discord ID、名字和设置。你将失去等级分和连续解题记录，并离开正在进行的对局。其他玩家的战绩会保留，其中的你会显示为“已注销玩家”。如果你已被裁判禁赛，禁赛会以一段代码的形式保留，我能用它与你的 ID 比对，但不含名字。此操作无法撤销。
forget-backups = 你的数据在我的备份中最多还会保留 { $days } 天。如果到时我没在运行，会在下次启动时清除。
forget-button = 清除我的数据
forget-cancelled = 没有清除任何数据。
forget-done = 好了，你的数据已清除。随时欢迎你以新玩家的身份回来。
forget-done-within-a-day = 你的数据已清除。磁盘上的残留会在一天内被覆写。随时欢迎你以新玩家的身份回来。
forget-done-but-not-overwritten = 你的数据已清除。不过我暂时无法覆写磁盘，上面可能还有残留。我会不断重试，直到彻底清除。

check-table = 运营者正在测试 Fourfold。这条消息会自动消失。
check-thread-name = Fourfold 测试
