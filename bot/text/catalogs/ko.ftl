### Korean. Model-written; no native speaker has checked it.
### Address: 해요체, with no pronoun for the reader but 나 and 내. A name takes 님. Any other
### placeholder takes a noun or counter (게임, 카드, 토큰, 칸, 번) or a colon, so no particle depends on it.
### table = 테이블 · seat = 자리 (3번) · lobby = 대기실 · host = 방장 · hand = 손패 · bank = 더미
### ask = 질문, 묻다 · quartet = 콰르텟 · log = 질문 기록 · turn = 차례 · move = 수 · token = 토큰
### wild = 조커 · square = 칸 · bag = 주머니 · four in a row = 4목 · line of three = 3목 · bluff = 블러핑
### tiebreak = 타이브레이크 · house rule = 하우스 룰 · rating = 레이팅 · standings, board = 순위표
### rated, unrated = 랭크, 비랭크 · friendly = 친선전 · practice = 연습 · hint = 힌트 · review = 복기
### replay = 다시보기 · thread = 스레드 · ping = 멘션 · DM = DM · puzzle = 퍼즐 · streak = 연승, 연속
### tournament = 대회 (토너먼트 means a knockout) · round = 라운드 · computer = 컴퓨터
### moderator = 운영진 · server admin = 서버 관리자 · organizer = 주최자 · the bot's host = 봇 운영자
### league = 리그 · time bank = 보유 시간 · check-in = 체크인 · blitz = 블리츠 · break = 휴식
### Event = 이벤트 · time zone = 시간대 · weekly night = 정기 대회 · Another = 하나 더

## Words that many screens share

language-name = 한국어
list-separator = { ", " }
former-player = 탈퇴한 플레이어
quartets-title = Color Quartets
befour-title = BeFOUR You Know

## Commands

command-quartets = Color Quartets: 같은 색 4장 모으기
command-quartets-start = Color Quartets 게임을 열어요
command-quartets-ask = 내가 가진 색이 상대에게도 있는지 물어봐요
command-quartets-hand = 내 카드를 봐요. 다른 사람에게는 보이지 않아요
command-quartets-table = 테이블을 채널 맨 아래로 가져와요
command-befour = BeFOUR You Know: 몰래 만드는 4목
command-befour-start = BeFOUR You Know 게임을 열어요
command-befour-place = 뽑은 토큰을 빈칸에 놓아요
command-befour-color = 내 비밀 색을 봐요. 다른 사람에게는 보이지 않아요
command-befour-board = 게임판을 채널 맨 아래로 가져와요
command-befour-lines = 게임판이나 한 칸을 지나는 열린 줄을 글로 알려 줘요
command-join = 자리에 앉거나, 시간 초과로 잃은 자리를 되찾아요
command-leave = 테이블에서 나가요. 게임 중이면 컴퓨터가 이어서 해요
command-begin = 패를 나누고 게임을 시작해요
command-stop = 내 대기실을 닫거나, 게임 중단에 투표해요
command-remove = 운영진용: 플레이어를 자리에서 내보내요
command-rules = 그림으로 보는 게임 방법
command-help = 게임 방법, 연습 게임, 개인정보 안내
command-settings = 내 DM과 언어 설정, 관리자라면 이 서버의 설정까지
option-computers = 함께할 컴퓨터 수
option-level = 컴퓨터 난이도(기본값: 보통)
option-pace = 차례당 제한 시간
option-first = 먼저 시작할 사람
option-language = 테이블 언어
option-invite = 멘션하고 자리를 맡아 둘 사람
option-invite-another = 더 초대할 사람
option-removed = 내보낼 사람
option-moderator-reason = 운영진용: 사유(모두에게 공개돼요)
option-asked = 물어볼 상대
option-color = 내 손패에 있는 색
option-square = 열과 행(예: d4)
quartets-option-open_log = 하우스 룰: 지난 질문을 모두 다시 볼 수 있어요
befour-option-tiebreak = 하우스 룰: 무승부 대신 3목이 가장 많은 사람이 이겨요
pace-blitz = 차례당 30초

## Paces and levels

pace-live = 차례당 2분
pace-relaxed = 차례당 15분
pace-slow = 차례당 하루
pace-none = 시간제한 없음
pace-blitz-choice = 블리츠: 차례당 30초
pace-live-choice = 실시간: 차례당 2분
pace-relaxed-choice = 여유롭게: 차례당 15분
pace-slow-choice = 천천히: 차례당 하루
pace-none-choice = 시간제한 없음: 30일 동안 진행이 없으면 무효
level-easy-choice = 쉬움
level-medium-choice = 보통
level-hard-choice = 어려움
level-easy-option = 컴퓨터: 쉬움
level-medium-option = 컴퓨터: 보통
level-hard-option = 컴퓨터: 어려움
level-easy-about = 자주 놓치고 금방 잊어요
level-medium-about = 신중하고 아무것도 잊지 않아요
level-hard-about = 내 비밀까지 추리해 내요
level-easy-seat = { $name } (컴퓨터, 쉬움)
level-medium-seat = { $name } (컴퓨터, 보통)
level-hard-seat = { $name } (컴퓨터, 어려움)

## The lobby

lobby-join-button = 참가
lobby-leave-button = 나가기
lobby-begin-button = 시작
lobby-add-button = 컴퓨터 추가
lobby-drop-button = 컴퓨터 빼기
lobby-options-button = 옵션
lobby-level-menu = 컴퓨터 난이도
lobby-rematch-heading = **{ $title }**: 재대결!
lobby-seat-host = { $name } (방장)
lobby-seat-invited = { $name } (초대됨)
lobby-seat-unpinged = { $name } (초대됨, 멘션 없음)
lobby-seat-asked = { $name } (아직 계세요?)
lobby-needs-players = { $count }명이 더 필요해요. **참가** 또는 **컴퓨터 추가**를 눌러 주세요.
lobby-seats-held = 초대받은 분의 자리를 맡아 뒀어요. **참가**를 눌러 주세요.
lobby-changed-pace = 방장이 속도를 바꿨어요({ $pace }).
lobby-changed-rules = 방장이 하우스 룰을 바꿨어요.
lobby-changed-to-no-rules = 방장이 하우스 룰을 껐어요.
lobby-changed-to-rated = 방장이 이 게임을 랭크 게임으로 바꿨어요.
lobby-changed-to-friendly = 방장이 이 게임을 친선전으로 바꿨어요. 레이팅에 반영되지 않고, 모두 힌트를 쓸 수 있어요.
lobby-changed-to-unrated = 이제 레이팅에 반영되지 않고 힌트도 없는 게임이에요.
lobby-changed-join-again = { $title } 게임의 자리를 지키려면 **참가**를 다시 눌러 주세요.
lobby-awaits-rematch = 모두 **참가**를 누르면 시작해요.
lobby-begin-without = **시작**을 누르면 나머지 인원 없이 시작해요.
lobby-awaits-answers = 랭크 게임이라, 참가한 지 오래된 분들이 **참가**를 다시 누르면 시작해요.
lobby-begin-without-from = { $time }부터는 **시작**을 누르면 그분들 없이 시작해요.
lobby-open = **참가**를 눌러 자리에 앉고, 다 모이면 **시작**을 눌러 주세요.
lobby-full = 자리가 다 찼어요. **시작**을 눌러 주세요!
lobby-ready = 준비되면 **시작**을 눌러 주세요.
lobby-first = { $name } 님이 먼저 해요.
lobby-first-if-joins = { $name } 님이 참가하면 먼저 해요.
lobby-summary = { $fewest }~{ $most }명 · { $pace } · 활동이 없으면 { $closes } 닫혀요
lobby-brings-dm = 각자의 비밀은 무음 DM 한 통으로 보내 드려요. `/settings`에서 끌 수 있어요.
lobby-closed = 대기실이 닫혔어요. `/{ $game } start` 명령어로 새로 열 수 있어요.
lobby-closed-idle = 아무도 게임을 시작하지 않아 대기실이 닫혔어요. `/play` 명령어로 다른 테이블을 찾을 수 있어요.
lobby-closed-deserted = 모두 나가서 대기실이 닫혔어요. `/{ $game } start` 명령어로 새로 열 수 있어요.
lobby-closed-unreachable = 일주일 동안 접근할 수 없어 대기실이 닫혔어요. `/{ $game } start` 명령어로 새로 열 수 있어요.
befour-offer-tiebreak = 서너 명이 신중하게 두면 대개 무승부로 끝나요. 타이브레이크를 켜면 그럴 때 3목(한 줄로 3개)이 가장 많은 사람이 이겨요.
befour-use-tiebreak = 타이브레이크 켜기
befour-drop-tiebreak = 타이브레이크 끄기
quartets-use-open_log = 기록 공개 켜기
quartets-drop-open_log = 기록 공개 끄기
options-heading = **대기실 옵션이에요.** 친선전은 레이팅에 반영되지 않고, 모두 힌트를 쓸 수 있으며, 시간제한도 없앨 수 있어요.
options-friendly-button = 친선전으로 바꾸기
options-rated-button = 일반 게임으로 바꾸기
options-remove-menu = 내보낼 사람 선택

## The table

table-turn = **{ $name } 님 차례**예요. { $ends }에 끝나요.
table-turn-still = ⏰ 아직 **{ $name } 님 차례**예요. { $ends }에 끝나요.
table-turn-no-clock = **{ $name } 님 차례예요.**
quartets-prompt = { $mention } 님, 누구에게 물어볼까요?
befour-prompt = { $mention } 님, { $token } 토큰을 뽑았어요. 어느 열에 놓을까요?
table-covered = ⏰ **{ $name }** 님의 시간이 다 돼서 이번 차례는 컴퓨터가 대신해요.
table-thinking = 🤖 **{ $name }** 님이 생각 중이에요…
table-thinking-for = 🤖 **{ $name }** 님 대신 컴퓨터가 생각 중이에요…
table-bank = ⏳ 보유 시간이 { $ends }에 바닥나요.
table-bank-last = ⏳ 이번 차례에 보유 시간이 바닥나요. 제시간에 두지 않으면 자리를 잃어요.
table-missed-last = 지난 차례를 놓쳤어요. 이번에도 놓치면 자리를 잃어요.
table-missed-before = 이미 두 번 이상 시간을 넘겼어요. 이번 차례도 놓치면 자리를 잃어요.
table-played-on = { $count ->
    [1] 그 자리는 컴퓨터가 이어서 해요.
   *[other] 그 자리들은 컴퓨터가 이어서 해요.
}
table-votes = 중단 투표: 필요한 { $needed }표 중 { $votes }표. `/{ $game } stop` 명령어로 투표할 수 있어요.
table-first-absent = 먼저 하기로 한 사람이 참가하지 않아 기본 규칙대로 정했어요.
table-restored = 백업에서 복원한 게임이라 레이팅 반영 없이 이어져요.
table-friendly = 친선전이에요. 레이팅에 반영되지 않고, 모두 힌트를 쓸 수 있어요.
table-busy = 지금 많이 바빠서 테이블과 DM이 늦을 수 있어요. 제한 시간은 테이블에 내 차례가 표시된 뒤부터 흘러요.
table-no-dm = { $names } 님, DM을 보낼 수 없지만 괜찮아요. **{ $button }** 버튼을 누르거나 `{ $command }` 명령어를 입력하면 본인에게만 보여요.
table-not-posted = 저장은 했지만 테이블을 표시하지 못했어요. 표시될 때까지 시간은 멈춰 있어요.
table-hint-button = 힌트
table-log-button = 질문 기록
table-rules-button = 규칙
table-quit-button = 연습 끝내기
table-return-button = 내 자리 되찾기
quartets-secret-button = 내 손패
befour-secret-button = 내 색
quartets-ask-button = { $name } 님에게 묻기
log-heading = 전체 진행 기록
log-empty = 아직 아무도 플레이하지 않았어요.
log-earlier-button = 이전
log-later-button = 다음

## A player's private panel

quartets-whom = 누구에게 물어볼까요?
quartets-which-color = { $name } 님에게 내가 가진 색 중 어느 색을 물어볼까요?
quartets-color-button = { $color } ({ $count }장)
quartets-move-button = { $name } 님에게 { $color } 묻기
quartets-color-suggestion = { $card } { $drawing } ({ $count }장 보유)
befour-which-column = { $token } 토큰을 뽑았어요. 어느 열에 놓을까요?
befour-which-square = { $token } 토큰을 어느 칸에 놓을까요? 다른 열을 골라도 돼요.
befour-move-button = { $square }에 놓기
panel-turn-ends = 내 차례는 { $ends }에 끝나요.
panel-turn-missed = ⏰ 시간이 다 되어 차례가 넘어갔어요.
panel-bank-ends = ⏳ 두지 않으면 { $ends }에 자리를 잃어요.
panel-seat-back = 자리를 되찾았어요.
panel-vote-withdrawn = 게임을 계속했으니 중단 투표는 취소됐어요.
done-joined = 자리에 앉았어요.
done-asked = 참가한 지 오래된 분들께 아직 계신지 물어봤어요. 답이 오면 게임이 시작돼요.
done-left = 테이블에서 나왔어요.
done-voted = 중단에 투표했어요. 게임 중인 모두가 동의해야 하고, 내가 플레이를 이어 가면 내 표는 취소돼요.
done-removed = 그 플레이어를 자리에서 내보냈어요.

## Pings

ping-turn = { $title } 게임에서 플레이할 차례예요.
ping-reminder = { $title } 게임에서 아직 차례를 마치지 않았어요. 몇 시간밖에 남지 않았어요.
ping-invited = { $name } 님이 { $title } 게임에 초대했어요. **참가**를 눌러 자리에 앉으세요.
ping-rematch = { $name } 님이 { $title } 재대결을 신청했어요. 수락하려면 **참가**를 눌러 주세요.
ping-can-begin = { $title } 게임에 필요한 인원이 모였어요. **시작**을 눌러 주세요.
ping-still-there = 곧 { $title } 게임이 시작돼요. 아직 계세요? 함께하려면 **참가**를 눌러 주세요.

## The ending

verdict-win = 🏆 **{ $name } 님이 이겼어요!**
verdict-forfeit = 🏆 테이블에 마지막까지 남은 **{ $name } 님이 이겼어요.**
verdict-shared = 🏆 **{ $names } 님의 공동 승리예요!**
verdict-draw = 🤝 **무승부예요.**
void-stopped = **운영진이 중단해서 이 게임은 무효예요.**
void-voted = **플레이어들이 중단에 동의해서 이 게임은 무효예요.**
void-stopped-alone = **{ $name } 님이 중단해서 이 게임은 무효예요.**
void-deserted = **남아 있는 사람이 없어서 이 게임은 무효예요.**
void-idle = **30일 동안 진행이 없어서 이 게임은 무효예요.**
void-no_channel = **채널이 삭제돼서 이 게임은 무효예요.**
void-unreachable = **플레이어들이 일주일 동안 접근할 수 없어서 이 게임은 무효예요.**
void-called_off = **대회 측에서 취소한 게임이라 무효예요.**
void-dealt_again = **백업에서 복원한 게임이라 대회의 새 스레드에서 처음부터 다시 해요.**
void-practice_ended = **연습이 끝났어요. 언제든 또 오세요!**
void-practice-idle = **제한 시간이 지나 연습이 끝났어요.**
ending-rating = 레이팅 { $rating } ({ $gain })
ending-seat-unrated = 비랭크(둔 수 없음)
ending-provisional = ? 표시는 새 플레이어의 임시 레이팅이에요.
unrated-computers = 컴퓨터가 있는 게임은 따로 집계되고, 레이팅에 반영되지 않아요.
unrated-friendly = 친선전은 따로 집계되고, 레이팅에 반영되지 않아요.
unrated-restored = 백업에서 복원한 게임이라 레이팅에 반영되지 않아요.
unrated-too_short = 차례가 한 바퀴 돌기 전에 끝난 게임이라 집계되지 않아요.
unrated-unplayed = 직접 수를 둔 사람이 두 명 미만이라 레이팅에 반영되지 않아요.
unrated-practice = 연습은 집계되지 않아요.
ending-rematch-button = 재대결
ending-review-button = 복기
ending-replay-button = 다시보기

## DMs

dm-heading = **{ $title }** · **{ $server }** 서버의 { $channel }
dm-heading-no-server = **{ $title }** · { $channel }
dm-back-button = 테이블로 돌아가기
dm-departure-left = 이 게임에서 나왔어요.
dm-departure-timed_out = 시간을 너무 자주 넘겨서 자리를 잃었어요.
dm-departure-empty-bank = 보유 시간을 다 써서 자리를 잃었어요.
dm-departure-removed = 운영진의 조치로 이 게임에서 빠지게 됐어요.
dm-departure-unknown = 이 게임 도중에 자리에서 빠졌어요.
refusal-no-table = 이 채널에는 게임이 없어요. `/play` 명령어로 테이블을 찾거나 `/{ $game } start` 명령어로 새로 열어 보세요. 내 테이블은 `/games`에서 볼 수 있어요.

## Refusals

refusal-other-game = 이 채널은 { $title } 게임 중이에요. `/{ $game }` 명령어를 써 주세요.
refusal-channel_busy = 이 채널에는 이미 { $title } 게임이 있어요. `/{ $game } { $table }` 명령어를 쓰면 여기로 가져올 수 있어요.
refusal-server_full = 이 서버에 열 수 있는 테이블({ $limit }개)이 다 찼어요. 하나가 끝날 때까지 기다려 주세요.
refusal-too_many_tables = 여기서 한 사람이 참가할 수 있는 테이블({ $limit }개)을 다 채웠어요. 먼저 하나를 끝내거나 나가 주세요.
refusal-too_fast = 1분 동안 새로 열 수 있는 테이블({ $limit }개)을 다 열었어요. 잠시 후 다시 시도해 주세요.
refusal-too_many_seats = { $title } 게임의 정원({ $limit }명)을 넘어요. 초대할 사람이나 컴퓨터를 줄여 주세요.
refusal-over = 이미 끝난 게임이에요. `/{ $game } start` 명령어로 새로 열 수 있어요.
refusal-gone = 이미 사라진 테이블의 버튼이에요. 내 테이블은 `/games`에서 볼 수 있어요.
refusal-unreadable = 그 게임을 더 이상 읽을 수 없어서 따로 치워 뒀어요. 새 게임을 시작할 수 있어요.
refusal-begun = 이미 시작한 게임이라 새로 앉을 수 없어요. 관전하거나 `/play` 명령어로 다른 테이블을 찾아보세요.
refusal-not_begun = 아직 시작하지 않은 게임이에요. 모두 참가하면 **시작**을 눌러 주세요.
refusal-not_over = 아직 끝나지 않은 게임이라 비밀을 공개할 수 없어요.
refusal-already_seated = 이미 자리에 앉아 있어요. 모두 참가하면 **시작**을 눌러 주세요.
refusal-already_playing = 게임은 이미 시작됐고, 지금 참가 중이에요.
refusal-table_full = 모든 자리가 찼거나 예약됐어요. 관전하거나 `/play` 명령어로 다른 테이블을 찾아보세요.
refusal-no_room_for_computer = 테이블이 다 차서 컴퓨터가 앉을 자리가 없어요. **시작**을 눌러 주세요.
refusal-seats_held = 모든 자리가 찼거나 예약됐어요. 컴퓨터를 앉히려면 **옵션**에서 한 명을 내보내 주세요.
refusal-too_few = { $title } 게임에는 최소 { $limit }명이 필요해요. 친구를 기다리거나 방장에게 **컴퓨터 추가**를 눌러 달라고 하세요.
refusal-too_few_for_host = { $title } 게임에는 최소 { $limit }명이 필요해요. 친구를 기다리거나 **컴퓨터 추가**를 눌러 주세요.
refusal-no_computer = 이 테이블에는 뺄 컴퓨터가 없어요.
refusal-join_first = 아직 자리가 없어요. 먼저 **참가**를 눌러 주세요.
refusal-no_seat_to_leave = 이 테이블에 앉아 있지 않아서 나갈 수 없어요.
refusal-accept_first = 자리를 맡아 뒀어요. 먼저 **참가**를 눌러 앉아 주세요.
refusal-watching = 이 게임에 참가하고 있지 않아요. 관전하다가 다음 게임에 참가해 보세요.
refusal-gave_up = 이 게임에는 이제 내 자리가 없어요. 다음 게임에 참가할 수 있어요.
refusal-can_return = 자리는 한 번 되찾을 수 있어요. 테이블에서 **내 자리 되찾기**를 누르거나 그곳에 `/{ $game } join` 명령어를 입력하세요.
refusal-not_seated = 이 테이블에 앉아 있지 않은 사람이에요.
refusal-not_your_turn = 지금은 { $name } 님 차례예요.
refusal-covered = 시간이 다 돼서 이번 차례는 컴퓨터가 대신하고 있어요. 다음 차례부터 다시 직접 할 수 있어요.
refusal-stale = 그 버튼이 나온 뒤로 테이블 상황이 바뀌었어요. 가장 최근 버튼을 눌러 주세요.
refusal-host_closes = 이 대기실은 방장인 { $name } 님이나 운영진만 닫을 수 있어요. 다른 플레이어는 **나가기**로 나갈 수 있어요.
refusal-host_arranges = 방장인 { $name } 님만 컴퓨터를 추가하거나 대기실 설정을 바꿀 수 있어요.
refusal-barred = { $name } 님은 이 서버의 랭크 게임에 출전 정지 중이라, 친선전과 컴퓨터가 있는 게임만 할 수 있어요. 사유는 `/referee log`에서 볼 수 있어요.
refusal-clock_needed = 시간제한은 친선전에서만 없앨 수 있어요.
refusal-moderators-only = ‘메시지 관리’ 권한이 있어야 플레이어를 내보낼 수 있어요.
refusal-players_cannot_remove = 내가 참가한 게임에서는 자리를 내놓은 뒤에도 플레이어일 뿐이에요. 다른 운영진에게 맡겨 주세요. 자리를 비운 플레이어는 차례를 두 번 놓치면 자리를 잃어요.
refusal-cannot_void_own_game = 직접 참가했던 게임이 무효가 되는 일이라 다른 운영진이 해야 해요.
refusal-already_voted = 이미 중단에 투표했어요. 게임 중인 모두가 동의해야 해요.
refusal-no_hints = 힌트는 친선전이나 테이블에 다른 사람이 없는 게임에서만 쓸 수 있어요. `/help`에서 **연습**을 눌러 보세요.
refusal-not_in_that_game = 그 게임의 플레이어만 쓸 수 있어요. `/{ $game } start` 명령어로 새 게임을 열 수 있어요.
refusal-too_busy_to_think = 지금은 너무 바빠서 생각할 틈이 없어요. 잠시 후 다시 시도해 주세요.
refusal-no-bots = 봇은 자리에 앉을 수 없어요. 컴퓨터와 하려면 `computers` 옵션을 써 주세요.
refusal-invite-in-dm = 이 DM은 다른 사람이 볼 수 없어요. 친구와 하려면 서버에서 게임을 열어 주세요.
refusal-managers-only = ‘서버 관리하기’ 권한이 있어야 바꿀 수 있어요.
refusal-servers-only = 서버에서만 쓸 수 있어요. DM에서는 쓸 수 없어요.

## Where a table cannot open

place-missing-permissions = 이 채널에서 제게 { $permissions } 권한이 필요해요. 서버 관리자가 줄 수 있어요.
permission-view_channel = 채널 보기
permission-attach_files = 파일 첨부
permission-send_messages = 메시지 보내기
permission-send_messages_in_threads = 스레드에서 메시지 보내기
permission-create_public_threads = 공개 스레드 만들기
permission-connect = 연결
place-not-invited = 여기에는 제 명령어만 있고 저는 없어서 게임을 진행할 수 없어요. 서버 관리자가 [저를 초대](<{ $link }>)할 수 있어요.
place-locked-thread = 잠긴 스레드라 아무도 플레이할 수 없어요. 잠금을 풀거나 다른 곳에서 시작해 주세요.
place-private-thread = 제가 이 비공개 스레드의 멤버가 아니라서 게임을 진행할 수 없어요. 여기에 { $bot } 멘션을 보내 저를 추가한 뒤 다시 시도해 주세요.

## When something goes wrong

reply-hold-on = ⏳ 평소보다 조금 오래 걸리네요. 잠시만 기다려 주세요…
reply-done = 여기 있어요.
error-restarting = 재시작하는 중이에요. 게임은 사라지지 않으니 잠시 후 다시 시도해 주세요.
error-unknown-control = 이제 작동하지 않는 버튼이에요. 쓸 수 있는 기능은 `/help`에서 확인하세요.
error-not-saved = 저장하지 못해서 아무것도 바뀌지 않았어요. 잠시 후 다시 시도해 주세요.
error-not-sent = Discord가 제 응답을 받지 않았어요. 플레이하던 중이었다면 다시 시도하기 전에 테이블을 확인해 주세요.
error-outdated-command = 명령어가 바뀌었어요. Discord가 보여 주는 목록에서 골라 다시 입력해 주세요.
error-broken = 제 쪽에서 문제가 생겼어요. 게임은 무사하니 다시 시도해 주세요.

## /play

command-play = 함께할 사람과 테이블을 찾아요
play-option-game = 플레이할 게임(기본값: 사람을 기다리는 게임)
play-seated = **{ $title }** 게임에 자리를 잡았어요: { $channel }
play-rated = 랭크
play-waiting = { $count }명을 더 기다리고 있어요. 시작할 수 있게 되면 멘션해 드릴게요.
play-waiting-pinged = { $count }명을 더 기다리고 있어요.
play-meanwhile = 자리는 그대로 두고, 기다리는 동안 즐겨 보세요:
play-can-begin = 인원이 모였어요. 테이블에서 **시작**을 눌러 주세요.
play-begun = 게임이 시작됐어요.
play-puzzle-button = 퍼즐
play-computer-button = 컴퓨터 대전
play-leave-button = 나가기
play-live-button = 실시간으로 하기
play-also-waiting = { $name } 님이 이미 { $channel }에서 { $title } 게임을 기다리고 있어요({ $pace }).
play-switch-button = 그쪽으로 옮기기
play-computer-in-dm = 여기서는 테이블을 하나 더 열 수 없어요. 기다리는 동안 컴퓨터와 하려면 제 DM에서 `/play` 명령어를 입력하세요. 자리는 그대로 남아요.
play-in-dm = 제 DM에서는 컴퓨터와 플레이해요. 사람과 하려면 서버에서 `/play` 명령어를 입력하세요.

## /help

help-play = **처음이세요?** `/play`로 바로 참가!
help-play-button = 플레이
help-other-ways = **연습**은 힌트를 보며 쉬운 컴퓨터와 해요. `/{ $game } start` 명령어로는 원하는 대로 테이블을 열어요.
help-start-in-dm = 여기서 힌트를 보며 쉬운 컴퓨터와 **연습**하거나, `/{ $game } start` 명령어로 더 강한 컴퓨터에 도전해 보세요.
help-more = 다른 명령어: `/daily`, `/games`, `/tournament`, `/standings`, `/profile`, `/history`, `/replay`, `/settings`, `/forget-me`
help-more-in-dm = 다른 명령어: `/daily`, `/games`, `/settings`, `/forget-me`
help-screen-reader = 스크린 리더용 텍스트 테이블: `/settings`
help-commands-button = 명령어
help-practice-button = 연습
help-rules-button = 전체 규칙
help-other-button = { $title } 게임 방법
help-privacy-button = 개인정보 및 문의
help-policy-button = 개인정보 처리방침
help-privacy-heading = 개인정보 안내
help-privacy =
    저는 Discord ID, 표시 이름, 언어와 설정, 그리고 게임·퍼즐·레이팅 기록을 저장해요. 메시지는 읽을 수 없고, Discord 말고는 어디에도 아무것도 보내지 않아요.
    서버의 데이터는 제가 그 서버를 떠나고 30일 뒤에 지워져요. `/forget-me` 명령어를 쓰면 내 데이터가 모든 곳에서 바로 지워져요.
help-contact = 데이터 문의나 문제 신고는 이 봇의 운영자에게 해 주세요: { $contact }

## /settings

settings-dms-on = **DM이 켜져 있어요.** 게임마다 나만 볼 수 있는 정보를 보내 드려요.
settings-dms-off = **DM이 꺼져 있어요.** 대신 테이블에서 { $buttons } 버튼을 눌러 주세요.
settings-dms-turn-on = DM 켜기
settings-dms-turn-off = DM 끄기
settings-text-on = **텍스트 테이블이 켜져 있어요.** 내 차례와 퍼즐을 그림 대신 글로 보여 드려요.
settings-text-off = **텍스트 테이블이 꺼져 있어요.** 켜면 스크린 리더로 읽을 수 있게 내 차례와 퍼즐을 글로 보여 드려요.
settings-text-turn-on = 텍스트 테이블 켜기
settings-text-turn-off = 텍스트 테이블 끄기
settings-own-language = 내 언어: { $language }
settings-own-language-automatic = 내 언어: Discord 설정과 같게
settings-server = 이 서버는 **시즌 { $season }** 진행 중이에요. 기본 속도: **{ $pace }**
settings-pace = 기본 속도: { $pace }
settings-server-language = 테이블 언어: { $language }
settings-server-language-automatic = 테이블 언어: 테이블을 연 사람의 언어
settings-for-managers = ‘서버 관리하기’ 권한이 있으면 바꿀 수 있어요.
settings-server-button = 서버 설정
settings-season-button = 새 시즌 시작
season-confirm = 새 시즌(시즌 { $season })을 시작할까요? 모두의 레이팅과 전적이 새로 시작되고, 이 채널에 공지가 올라가요. 지난 순위표는 `/standings`에 남아요.
season-start-button = 시즌 { $season } 시작
season-begun = 🏁 **시즌 { $season } 시작!** 레이팅과 전적이 새로 시작돼요. 지난 시즌은 `/standings` 및 `/profile`에서 볼 수 있어요.
season-champions = 👑 시즌 { $season } { $title } 챔피언은 { $names } 님이에요.
season-champions-many = 👑 시즌 { $season } { $title } 공동 1위는 { $count }명이에요.
cancel-button = 취소
default-rules-button = 하우스 룰
quartets-default-open_log-on = { $title } 게임의 기록 공개는 기본으로 **켜져** 있어요.
quartets-default-open_log-off = { $title } 게임의 기록 공개는 기본으로 **꺼져** 있어요.
befour-default-tiebreak-on = { $title } 게임의 타이브레이크는 기본으로 **켜져** 있어요.
befour-default-tiebreak-off = { $title } 게임의 타이브레이크는 기본으로 **꺼져** 있어요.
default-rules-about = 새 대기실은 이 설정으로 열리고, 방장이 바꿀 수 있어요. 대회에도 적용되지만, 대회에서는 타이브레이크가 항상 켜져 있어요.
champion-role-button = 챔피언 역할
champion-role-menu = 챔피언에게 줄 역할 선택
champion-role-clear-button = 역할 주지 않기
champion-role-none = 챔피언에게 역할을 주지 않아요.
champion-role = 최근 챔피언에게 주는 역할: { $role }
champion-role-about = 고른 역할은 시즌이 끝나면 각 게임의 챔피언에게, 대회가 끝나면 우승자에게 드려요. 전에 제가 드렸던 분들에게서는 회수해요.
champion-role-unknown = 그 역할을 찾을 수 없어요. 삭제됐거나 제가 이 서버의 멤버가 아닐 수 있어요.
champion-role-not-givable = { $role } 역할은 누가 가질지 Discord가 정해서 제가 줄 수 없어요. 다른 역할을 골라 주세요.
champion-role-has-permissions = { $role } 역할에 권한이 있는 동안은 주지 않아요. 권한을 모두 없애거나 권한이 없는 역할을 골라 주세요.
champion-role-has-overwrites = { $role } 역할의 권한이 따로 설정된 채널이 있는 동안은 주지 않아요. 그 설정을 지우거나 다른 역할을 골라 주세요.
champion-role-not-yours = { $role } 역할은 내가 직접 줄 수 없는 역할이에요. ‘역할 관리하기’ 권한과 그보다 높은 역할이 있어야 해요.
champion-role-needs-permission = **역할 관리하기** 권한이 없으면 { $role } 역할을 주거나 회수할 수 없어요. 서버 설정의 ‘역할’에서 제 역할에 이 권한을 켜 주세요.
champion-role-above-bot = 제 역할이 { $role } 역할보다 위에 있어야 주거나 회수할 수 있어요. 서버 설정의 ‘역할’에서 제 역할을 위로 끌어 올려 주세요.

## The server's time zone

zone-option = 관리자용: 이 서버의 시간대. 도시, 나라 또는 시간대 이름을 입력하세요
zone-button = 시간대
zone-is = 이 서버는 **{ $zone }** 시간을 써요. 현재 시각: **{ $time }**
zone-none = 이 서버에는 아직 시간대가 없어요.
zone-about = 주최자가 입력한 시각을 읽을 때와 정해진 시각에 하는 일에 써요. 이미 공지된 대회의 시각은 바뀌지 않아요.
zone-how = 시간대가 같은 도시를 골라 주세요. 목록에 없으면 `/settings`의 `timezone` 옵션에 입력하세요.
zone-menu = 시간대가 같은 도시 선택
zone-choice = { $zone } · { $time }
zone-which = 입력한 시간대(**{ $typed }**)가 다음 중 어느 것인가요? 아직 아무것도 바뀌지 않았어요.
zone-unknown = 입력한 곳(**{ $typed }**)의 시간대를 찾지 못했어요. 나라 이름이나 가까운 대도시를 입력해 보세요.
zone-back-button = 뒤로

## Either game

# It ends in a way that 님 can follow, as it stands for a name.
computer-for = 🤖 (컴퓨터 대행) { $name }
departure-left = { $name } 님이 게임에서 나갔어요.
departure-timed_out = { $name } 님이 시간 초과로 자리를 잃었어요.
departure-removed = 운영진이 { $name } 님을 내보냈어요.
departure-unknown = { $name } 님은 게임을 끝까지 하지 않았어요.
given-up-cannot-win = 기권 처리된 자리는 이길 수 없어요.
move-after-the-end = 이미 끝난 게임이에요.

## Color Quartets: the cards

quartets-color-red = 빨강
quartets-color-orange = 주황
quartets-color-yellow = 노랑
quartets-color-green = 초록
quartets-color-blue = 파랑
quartets-color-purple = 보라
quartets-color-pink = 분홍
quartets-color-brown = 갈색
quartets-drawing-red = 사과
quartets-drawing-orange = 당근
quartets-drawing-yellow = 별
quartets-drawing-green = 개구리
quartets-drawing-blue = 고래
quartets-drawing-purple = 포도
quartets-drawing-pink = 돼지
quartets-drawing-brown = 곰
quartets-spellings-red = 빨간색, 빨강색, 빨간, 붉은색, 붉은, 적색, 레드, 애플
quartets-spellings-orange = 주황색, 오렌지, 오렌지색, 귤색, 홍당무
quartets-spellings-yellow = 노란색, 노랑색, 노란, 황색, 옐로, 옐로우, 별님, 스타
quartets-spellings-green = 초록색, 녹색, 연두, 연두색, 그린, 청개구리, 개굴
quartets-spellings-blue = 파란색, 파랑색, 파란, 푸른색, 청색, 하늘색, 블루, 돌고래
quartets-spellings-purple = 보라색, 보랏빛, 자주색, 자색, 퍼플, 바이올렛, 포도송이
quartets-spellings-pink = 분홍색, 분홍빛, 핑크, 핑크색, 꿀꿀이
quartets-spellings-brown = 밤색, 고동색, 브라운, 곰돌이, 불곰
quartets-cards = { $card } { $count }장
quartets-no-cards = 없음

## Color Quartets: how to play

quartets-pitch = 색을 묻고, 누가 뭘 가졌는지 기억하면서 같은 색 4장을 모으세요.
quartets-rules =
    같은 색 카드 4장을 모두 모으면 콰르텟! 가장 많이 모은 사람이 이겨요.
    1. 내 차례에 상대 한 명과 내가 가진 색 하나를 골라, 그 색이 있는지 물어요.
    2. 상대에게 있으면 전부 받고 또 물어요.
    3. 없으면 카드를 한 장 뽑아요. 물어본 색이면 또 묻고, 아니면 차례가 끝나요.
    4. 같은 색 4장은 테이블에 내려놓아요. 여덟 색이 모두 놓이면 게임이 끝나요.
    -# 다른 사람의 질문을 잘 들으면 무슨 색을 가졌는지 알 수 있어요. 3~6인용.
quartets-coaching = 같은 색 카드 4장을 모두 모으세요. 상대를 고른 다음, 내가 가진 색을 누르세요. 상대에게 있으면 받아 오고 한 번 더 해요. **힌트**를 누르면 수를 추천해 드려요.
quartets-rule-open_log = 하우스 룰: 기록 공개. **질문 기록**에서 지금까지의 질문을 모두 볼 수 있어요.

## Color Quartets: the moves

quartets-asked-got = { $name } 님이 { $asked } 님에게 { $card } 카드가 있는지 물어 { $count }장 받았어요.
quartets-asked-drew = { $name } 님이 { $asked } 님에게 { $card } 카드가 있는지 물었지만, 없어서 한 장 뽑았어요.
quartets-asked-lucky = { $name } 님이 { $asked } 님에게 { $card } 카드가 있는지 물었어요. 없었지만 바로 그 색을 뽑았어요. 운이 좋네요!
quartets-asked-no = { $name } 님이 { $asked } 님에게 { $card } 카드가 있는지 물었지만 없었어요.
quartets-laid = { $name } 님이 { $card } 콰르텟을 완성했어요!
quartets-refilled = { $name } 님은 손패가 없어서 한 장 뽑았어요.
quartets-passed = { $name } 님은 물어볼 상대가 없었어요.
quartets-you-asked-got = { $asked } 님에게서 { $card } { $count }장을 받았어요.
quartets-you-asked-drew = { $asked } 님에게는 { $card } 카드가 없었어요. 더미에서 { $drawn } 카드를 뽑았어요.
quartets-you-asked-lucky = { $asked } 님에게는 { $card } 카드가 없었지만, 더미에서 바로 그 색을 뽑았어요. 운이 좋네요!
quartets-you-asked-no = { $asked } 님에게는 { $card } 카드가 없었고, 더미도 비었어요.
quartets-you-laid = { $card } 콰르텟을 완성했어요!
quartets-you-refilled = 손패가 없어서 { $drawn } 카드를 뽑았어요.
quartets-you-passed = 물어볼 상대가 없었어요.
quartets-your-hand = 내 손패: { $cards }
quartets-no-more-turns = 손패도 더미도 비어서 이제 내 차례는 없어요. 완성한 콰르텟은 그대로 인정돼요.
quartets-all-laid = 콰르텟 8개가 모두 완성됐어요.
quartets-out-of-asks = 질문이 { $limit }회에 이르면 게임이 끝나서, 테이블에 놓인 콰르텟으로 승부를 가려요.
quartets-showdown = { $count ->
    [0] { $name } 님: 콰르텟 없음
   *[other] { $name } 님: 콰르텟 { $count }개 { $emoji }
}
quartets-showdown-holding = { $count ->
    [0] { $name } 님: 콰르텟 없음 (남은 손패: { $cards })
   *[other] { $name } 님: 콰르텟 { $count }개 { $emoji } (남은 손패: { $cards })
}

## Color Quartets: refusals

quartets-no-such-player = 누구인지 모르겠어요. { $players } 님에게 물어볼 수 있어요.
quartets-several-players = 그 이름에 맞는 플레이어가 여럿이에요. 자리 번호로 골라 주세요: { $players }
quartets-asked-self = 자신에게는 물을 수 없어요. { $players } 님에게 물어볼 수 있어요.
quartets-empty-handed = 그 플레이어는 카드가 없어요. { $players } 님에게 물어볼 수 있어요.
quartets-no-such-color = 모르는 색이에요. 물어볼 수 있는 색: { $cards }
quartets-several-colors = 한 번에 한 색만 물어보세요: { $cards }
quartets-color-not-held = 내가 가진 색만 물어볼 수 있어요: { $cards }

## Color Quartets: hints

quartets-hint-completes = 지금까지의 질문을 보면 { $card } 콰르텟의 나머지는 모두 { $name } 님에게 있어요.
quartets-hint-sure = 지금까지의 질문을 보면 { $name } 님에게 { $card } 카드가 분명히 있어요. 받아 오고 한 번 더 할 수 있어요.
quartets-hint-only-ask = 가진 건 { $card } 카드뿐이고, 물어볼 상대도 { $name } 님뿐이에요.
quartets-hint-probable = 지금까지의 질문을 보면 { $name } 님에게 { $card } 카드가 있을 것 같아요.
quartets-hint-draws = { $name } 님에게는 { $card } 카드가 없으니, 이렇게 물으면 더미에서 한 장을 얻어요.
quartets-hint-already-known = 내게 { $card } 카드가 있다는 건 이미 모두 알아요. { $name } 님에게 그 색을 물어도 새로 드러나는 색은 없어요.
quartets-hint-likeliest = 다른 플레이어 중에서는 { $name } 님에게 { $card } 카드가 있을 가능성이 가장 높아요.
quartets-hint-small-risk = { $name } 님에게 { $card } 카드가 있는지 물으면 빼앗길 위험은 한 장뿐이고, 더 많이 모은 색은 숨길 수 있어요.
quartets-hint-best-tried = 확실하진 않지만, { $name } 님에게 { $card } 카드가 있는지 묻는 게 가장 좋아 보여요.

## Color Quartets: the review

quartets-review-heading = 내 게임 복기
quartets-review-moment = **{ $number }번째 수:** { $asked } 님에게 { $askedCard } 카드가 있는지 물었어요. { $name } 님에게 { $card } 카드가 있는지 묻는 편이 나았어요.
quartets-lesson-completes = 앞선 질문으로 { $card } 콰르텟의 나머지가 모두 { $name } 님에게 있다는 걸 알 수 있었어요.
quartets-lesson-sure = 앞선 질문으로 { $name } 님에게 { $card } 카드가 있다는 걸 알 수 있었어요.
quartets-lesson-had-none = 앞선 질문으로 { $asked } 님에게 { $askedCard } 카드가 없다는 걸 알 수 있었어요.
quartets-lesson-likelier = 앞선 질문으로 그쪽이 카드를 받을 가능성이 훨씬 높다는 걸 알 수 있었어요.
quartets-lesson-gave-away = 내게 { $card } 카드가 있다는 건 이미 모두 알고 있었어요. { $askedCard } 카드를 물어서 그 색도 있다는 게 드러났어요.
quartets-review-none-missed = 잘했어요! 뚜렷한 실수는 찾지 못했어요.
quartets-review-no-asks = 이 게임에서는 직접 한 질문이 없어서 복기할 내용이 없어요.
quartets-review-note = 그 시점에 알 수 있었던 정보만으로 판단했어요.

## BeFOUR You Know: the tokens

befour-token-red = 빨강
befour-token-yellow = 노랑
befour-token-green = 초록
befour-token-blue = 파랑
befour-token-wild = 조커

## BeFOUR You Know: how to play

befour-pitch = 한 줄로 4개를 이으면 승리! 단, 내 색이 무엇인지는 아무도 몰라요.
befour-rules =
    각자 비밀 색이 있어요. 들키지 않게 내 색 4개를 한 줄로 이어 4목을 만드세요!
    1. 내 차례에 주머니에서 토큰을 하나 뽑아요. 어떤 색이든 나올 수 있어요.
    2. 아무 빈칸에나 놓아요. 내 줄을 잇거나, 남의 줄을 막거나, 블러핑으로 속여 보세요.
    3. 🌈 조커는 모든 색으로 쳐요.
    4. 가로, 세로, 대각선으로 4목이 되면 누가 완성했든 그 색의 주인이 이겨요.
    -# 더 이상 4목을 만들 수 없으면 무승부예요. 2~4인용.
befour-coaching = 내 비밀 색 4개를 한 줄로 이으면 이겨요. 내 색 토큰은 모으고 다른 색은 떨어뜨려 놓으세요. 열을 고른 다음 칸을 누르세요. **힌트**를 누르면 수를 추천해 드려요.
befour-rule-tiebreak = 하우스 룰: 타이브레이크. 무승부 대신 3목(한 줄로 3개)이 가장 많은 사람이 이겨요.

## BeFOUR You Know: the moves

befour-placed = { $name } 님이 { $token } 토큰을 { $square }에 놓았어요.
befour-you-placed = { $token } 토큰을 { $square }에 놓았어요.
befour-row = { $start }부터 { $end }까지 { $color } { $count }개가 한 줄로 이어졌어요!
befour-row-of = { $start }부터 { $end }까지 { $color } { $count }개가 한 줄로 이어졌어요. { $name } 님의 색이에요!
befour-row-nobodys = { $start }부터 { $end }까지 { $color } { $count }개가 한 줄로 이어졌지만, 주인이 없는 색이에요.
befour-your-color = 내 비밀 색: { $color }
befour-no-row-left = 더 이상 4목을 만들 수 없어요.
befour-own-row-first = 조커 하나로 여러 플레이어의 4목이 완성되면, 조커를 놓은 사람의 4목이 우선이에요.
befour-threes-decide = 타이브레이크로 승부를 가려요. 3목이 가장 많은 사람이 이겨요.
befour-showdown = { $name } 님: { $color }
befour-showdown-threes = { $name } 님: { $color }, 3목 { $count }개

## BeFOUR You Know: refusals

befour-no-such-square = 칸은 `{ $square }`처럼 열(a~h)과 행(1~8)으로 입력해 주세요.
befour-square-taken = 이미 토큰이 있는 칸이에요. `{ $square }` 같은 빈칸을 골라 주세요.

## BeFOUR You Know: hints

befour-hint-wins = 이 토큰을 { $square }에 놓으면 내 색 4목이 완성돼서 이겨요.
befour-hint-only-square = 남은 빈칸은 { $square }뿐이에요.
befour-hint-makes-three = 이 토큰을 { $square }에 놓으면 내 3목이 생겨서 타이브레이크에 도움이 돼요.
befour-hint-builds = 이 토큰을 { $square }에 놓으면 내 줄의 4칸 중 { $count }칸이 채워져요.
befour-hint-blocks = 이 토큰을 { $square }에 놓으면 4칸 중 { $count }칸이 찬 { $color } 줄을 막아요. 다른 플레이어의 색일 수도 있어요.
befour-hint-blocks-rival = 이 토큰을 { $square }에 놓으면 4칸 중 { $count }칸이 찬 { $color } 줄을 막아요. 아마 { $name } 님의 색일 거예요.
befour-hint-bluffs = 이 토큰은 주인이 없는 색 같아요. { $square }에 놓아 { $color } 줄을 만들면 다른 플레이어가 속아서 막을지도 몰라요.
befour-hint-harmless = 이 토큰을 { $square }에 놓으면 내가 만들고 있는 어느 줄에도 방해가 되지 않아요.
befour-hint-best-tried = 빈칸을 모두 따져 보니 { $square } 칸이 내 색에 가장 유리해요.

## BeFOUR You Know: the review

befour-review-heading = 각자의 색은 얼마나 맞히기 쉬웠을까요?
befour-review-seat = { $name } 님의 색: { $color }. 관전자가 맞힐 확률은 평균 { $percent }%였어요.
befour-review-button = 블러핑
befour-review-bluffer = 🎭 **{ $name }** 님이 블러핑을 가장 잘했어요.
befour-review-note = 누구나 볼 수 있는 정보만으로 판단했어요. 그냥 찍어도 네 번에 한 번은 맞아요.
befour-review-covered = 컴퓨터가 대신 둔 수는 뺐어요.

## BeFOUR You Know: a move in a player's own review

befour-moment = **{ $number }번째 수:** { $token } 토큰을 { $made }에 놓았지만, { $better } 칸이 더 나았어요.
befour-lesson-wins = { $better }에 놓았다면 내 4목이 완성돼서 이겼을 거예요.
befour-lesson-finished-row = 내 색이 아닌 { $color } 4목을 완성해 버렸어요.
befour-lesson-spoiled-three = 4목까지 토큰 하나만 남았는데 내 줄을 스스로 막았어요.
befour-lesson-left-three = { $color } 줄이 4목까지 하나만 남아 있었고, { $better }에 놓았다면 막을 수 있었어요.
befour-lesson-two-ways = { $better }에 놓았다면 4목까지 하나만 남고, 이길 수 있는 칸도 둘 이상 생겼을 거예요.
befour-lesson-gave-three = 이 수 때문에 { $color } 줄이 4목까지 하나만 남게 됐어요.
befour-lesson-makes-three = { $better }에 놓았다면 내 4목까지 토큰 하나만 남았을 거예요.
befour-lesson-scores = { $better }에 놓았다면 타이브레이크에 도움이 되는 내 3목이 생겼을 거예요.
befour-lesson-gave-score = 타이브레이크에 반영되는 { $color } 3목을 만들어 줬어요.
befour-lesson-spoiled-two = 토큰 2개가 모여 있던 내 줄을 스스로 막았어요.
befour-lesson-left-two = { $color } 줄의 4칸 중 2칸이 차 있었고, { $better }에 놓았다면 막을 수 있었어요.
befour-lesson-makes-two = { $better }에 놓았다면 내 줄의 4칸 중 2칸이 채워졌을 거예요.
befour-lesson-gave-two = { $color } 줄의 4칸 중 두 번째 칸을 채워 줬어요.
befour-lesson-none = 한 가지 이유로 설명하긴 어렵지만, { $better } 칸이 더 유리했어요.
befour-lesson-maybe-rival = 다른 플레이어의 색일 수도 있었어요.
befour-moment-board = 내 색: { $color }. 이 수를 두기 전의 게임판이에요:
befour-moment-note = 그 시점에 알 수 있었던 정보만으로 판단했어요.
befour-moment-none = 잘했어요! 둔 수에서 뚜렷한 실수는 찾지 못했어요.
befour-moment-button = { $number }수
befour-words-row = { $row }행: { $squares }.
befour-words-square = { $square } { $token }
befour-words-empty-rows = { $rows }행은 비어 있어요.
befour-words-empty = 게임판이 비어 있어요. 열은 a부터 h, 행은 1부터 8까지예요.
befour-words-yours = { $color }(내 색)
befour-words-nobodys = { $color }(주인 없음)
befour-words-any = 아무 색
befour-words-threat = 4목까지 토큰 하나: { $color }, { $squares } 칸.
befour-words-across = 가로, { $start }부터 { $end }까지: { $color }, 4개 중 { $count }개. 필요한 칸: { $free }.
befour-words-down = 세로, { $start }부터 { $end }까지: { $color }, 4개 중 { $count }개. 필요한 칸: { $free }.
befour-words-diagonal = 대각선, { $start }부터 { $end }까지: { $color }, 4개 중 { $count }개. 필요한 칸: { $free }.
befour-words-through = **{ $square } 칸을 지나는 열린 줄**(지금은 빈칸):
befour-words-through-token = **{ $square } 칸을 지나는 열린 줄**({ $token } 토큰이 있는 칸):
befour-words-untouched = 아직 토큰이 없는 줄이 { $count }개 있어요.
befour-words-dead = 없어요. 이 칸을 지나는 4목은 이제 만들 수 없어요.
befour-words-best = **토큰이 2개 이상인 열린 줄**(많은 순):
befour-words-no-best = 토큰이 2개인 열린 줄은 아직 없어요.
befour-words-more = { $count }개가 더 있어요. `/befour lines`에 칸을 입력하면 그 칸의 줄을 모두 들을 수 있어요.
befour-lines-button = 열린 줄
befour-lines-menu = 한 칸을 지나는 열린 줄

## Words in pictures

picture-alphabet = 가나다라한글콰르텟
picture-color-count = { $color } ×{ $count }
picture-winner = 승리!
picture-shared-win = 공동 승리!
picture-game-over = 게임 종료

## Color Quartets: the table and the hand

picture-bank = 더미: { $count }장
picture-ask = { $color } 있어요?
picture-lucky = 행운!
picture-no-cards = 카드 없음
picture-quartets = 콰르텟 { $count }개
picture-goal = 같은 색 4장을 모으세요!
picture-nobody-wins = 이번 판은 승자가 없어요
picture-hand = 내 카드 { $count }장
picture-empty-hand = 손에 카드가 없어요
picture-still-in = 탈락한 건 아니에요!

## The rules posters

picture-ask-heading = 물어보기
picture-ask-step = 내가 가진 색이 있는지 한 명에게 물어요.
picture-yes-heading = 있다면?
picture-yes-step = 그 색을 전부 받고 또 물어요.
picture-no-heading = 없다면?
picture-no-step = 카드를 한 장 뽑아요. 그 색이면 또 물어요!
picture-collect-heading = 4장 모으기
picture-collect-step = 4장을 모으면 콰르텟! 가장 많으면 이겨요.
picture-quartets-tip = 잘 들어 보세요. 모든 질문이 단서예요!
picture-secret-heading = 비밀 지키기
picture-secret-step = 내 색은 하나! 아무에게도 말하지 마세요.
picture-place-heading = 뽑아서 놓기
picture-place-step = 무엇을 뽑든 빈칸에 놓아요.
picture-wild-heading = 조커
picture-wild-step = 무지개는 모든 색으로 쳐요.
picture-row-heading = 한 줄로 4개
picture-row-step = 누가 놓았든 상관없이 내 색이면 이겨요!
picture-befour-tip = 가로, 세로, 대각선 모두 돼요. 블러핑도 해 보세요!

## BeFOUR You Know: the board, the secret color and the chart

picture-place = 놓을 토큰
picture-bag = 주머니
picture-own-color = 내 색
picture-nobodys = 주인 없음
picture-draw = 무승부
picture-tiebreak = 타이브레이크: 비기면 3목이 가장 많은 사람이 승리
picture-your-color = 쉿! 내 비밀 색은
picture-four-wins = 한 줄로 4개면 승리!
picture-moment-token = 뽑은 토큰
picture-moment-made = 놓은 칸
picture-moment-better = 더 나은 칸
picture-chart-title = 누가 들켰을까요?
picture-chart-subtitle = 관전자가 각자의 색을 맞힐 확률
picture-blind-guess = 그냥 찍을 때
picture-chart-start = 시작
picture-chart-end = { $number }수
picture-percent = { $percent }%
picture-average = 평균
picture-best-bluffer = 블러핑 달인!

## Alt text

alt-seat = { $seat }번 { $name }.
alt-turn = { $seat }번 차례.
alt-computers = 컴퓨터가 맡은 자리: { $seats }번.
alt-winners = 게임 종료. 승자: { $seats }번.
alt-no-winner = 게임 종료. 승자 없음.
alt-table = Color Quartets 테이블.
alt-lit-seat = 선택: { $seat }번 자리.
alt-bank = 더미: { $count }장.
alt-ask-got = 최근 질문: { $seat }번이 { $target }번에게 { $color } 카드가 있는지 물어 { $count }장 받았어요.
alt-ask-drew = 최근 질문: { $seat }번이 { $target }번에게 { $color } 카드가 있는지 물었지만 없어서 한 장 뽑았어요.
alt-ask-lucky = 최근 질문: { $seat }번이 { $target }번에게 { $color } 카드가 있는지 물었고, 없었지만 바로 그 색을 뽑았어요.
alt-ask-no-bank = 최근 질문: { $seat }번이 { $target }번에게 { $color } 카드가 있는지 물었지만 없었고, 더미도 비어 있었어요.
alt-seat-cards = { $seat }번 { $name }: 카드 { $count }장, 콰르텟 없음.
alt-seat-quartets = { $seat }번 { $name }: 카드 { $count }장, 콰르텟은 { $quartets }.
alt-open-hand = { $seat }번의 손패: { $cards }.
alt-hand = 내 손패: { $cards }.
alt-cards = { $color }({ $drawing }) { $count }장
alt-empty-hand = 내 손패: 없음.
alt-quartets-replay = 모든 손패를 공개한 Color Quartets 다시보기. 질문 { $count }회.
alt-quartets-rules = Color Quartets 게임 방법. 1: 내가 가진 색이 있는지 한 명에게 물어요. 2: 있으면 전부 받고 또 물어요. 3: 없으면 한 장 뽑아요. 물어본 색이면 또 물어요. 4: 같은 색 4장이면 콰르텟이에요. 콰르텟이 가장 많은 사람이 이겨요.
alt-quartets-banner = Color Quartets: 사과, 당근, 별, 개구리, 고래, 포도, 돼지, 곰이 그려진 카드.
alt-board = BeFOUR You Know 게임판, 왼쪽 위 a1부터 h8까지.
alt-drawn = 뽑은 토큰: { $token }.
alt-last-move = 마지막 수: { $seat }번이 { $token } 토큰을 { $square }에 놓았어요.
alt-squares = { $token } 토큰이 있는 칸: { $squares }.
alt-bag = 주머니: { $tokens }.
alt-nobodys = 주인 없는 색: { $colors }.
alt-lit-column = 선택: { $column }열.
alt-tiebreak = 타이브레이크: 3목이 가장 많으면 승리.
alt-rows = 승리한 { $color } 줄: { $lines }.
alt-threes = 타이브레이크에서 { $color } 승리. 3목: { $lines }.
alt-seat-color = { $seat }번 { $name }: { $color }.
alt-seat-threes = { $seat }번 { $name }: { $color }, 3목 { $count }개.
alt-secret-red = 내 비밀 색: 빨강(하트).
alt-secret-yellow = 내 비밀 색: 노랑(별).
alt-secret-green = 내 비밀 색: 초록(클로버).
alt-secret-blue = 내 비밀 색: 파랑(다이아몬드).
alt-befour-replay = 모든 색을 공개한 BeFOUR You Know 다시보기. 총 { $count }수.
alt-befour-rules = BeFOUR You Know 게임 방법. 1: 각자 비밀 색이 있어요. 2: 토큰을 뽑아 무슨 색이든 아무 빈칸에나 놓아요. 3: 무지개 조커는 모든 색으로 쳐요. 4: 내 색 4개가 가로, 세로, 대각선으로 한 줄이 되면 누가 놓았든 내가 이겨요.
alt-befour-banner = BeFOUR You Know: 빨간 하트, 노란 별, 무지개 조커, 초록 클로버, 파란 다이아몬드.
alt-moment = { $number }번째 수를 두기 전. 내 색: { $color }. { $token } 토큰을 놓은 칸: { $made }, 가위표로 표시. 더 나은 칸: { $better }, 체크로 표시.
alt-chart = 관전자가 각자의 색을 맞힐 확률을 한 수씩 보여 주는 그래프.
alt-chart-seat = { $seat }번 { $name }: { $color }, { $first }%에서 { $last }%로, 평균 { $mean }%.
alt-best-bluffer = 블러핑 달인: { $seat }번.

## Tables in threads

threads-line-opening = { $name } 님이 스레드에 **{ $title }** 게임을 여는 중이에요…
threads-line-lobby = { $name } 님이 **{ $title }** 게임을 열었어요. 참가는 여기서: { $channel }
threads-line-rematch = { $name } 님이 **{ $title }** 재대결을 신청했어요: { $channel }
threads-line-practice = { $name } 님이 { $channel } 스레드에서 **{ $title }** 연습 중이에요.
threads-line-playing = { $names } 님이 { $channel } 스레드에서 **{ $title }** 게임 중이에요.
threads-line-closed = { $channel } 스레드의 **{ $title }** 대기실이 게임 없이 닫혔어요.
threads-game-in = **{ $title }** · { $channel }
threads-your-table = 내 테이블: { $channel }
threads-go-button = 테이블로 가기
threads-ping-role = { $name } 님이 { $title } 게임을 함께할 사람을 찾고 있어요: { $channel }

## Why no thread was made

threads-missing-permissions = 스레드에 게임을 열려면 이 채널에서 제게 { $permissions } 권한이 필요해요. 서버 관리자가 줄 수 있어요.
threads-none-here = 여기서는 스레드를 만들 수 없어요. 채팅 채널에서 게임을 열어 주세요.
threads-none-in-dm = 그 게임을 끝내거나 중단한 뒤에 새로 시작해 주세요.
threads-capped = 이 서버의 활성 스레드가 Discord 한도에 도달했어요. 하나를 닫거나 다른 채널에서 게임을 열어 주세요.
threads-failed = Discord가 스레드 만들기를 거부했어요. 다시 시도하거나 다른 채널에서 게임을 열어 주세요.

## /settings

threads-settings-button = 스레드와 멘션
threads-when-busy = **채널에 이미 게임이 있을 때** 새 게임을 스레드에 열어요.
threads-always = **모든 게임**을 스레드에 열어요.
threads-when-busy-button = 게임이 있을 때만 스레드
threads-always-button = 항상 스레드에 열기
threads-role-none = 새 대기실이 열려도 **역할을 멘션하지 않아요**.
threads-role = 새 대기실이 열리면 { $role } 역할을 멘션해요. 많아야 10분에 한 번이에요. 시작 시간이 정해진 대회를 알릴 때도 멘션해요.
threads-role-unmentionable = 아직 그 역할을 멘션할 수 없어요. 역할 설정에서 **아무나 @mention을 허용** 옵션을 켜 주세요.
threads-role-everyone = 서버 전체는 멘션하지 않아요. 게임 소식을 받고 싶은 사람들의 역할을 골라 주세요.
threads-role-menu = 새 대기실이 열리면 멘션할 역할
threads-role-clear-button = 역할 멘션 끄기
threads-back-button = 뒤로

## /games

command-games = 내 차례와 내 테이블, 빈자리, 관전할 게임 보기
games-turn-heading = 내 차례
games-invited-heading = 받은 초대
games-own-heading = 내 테이블
games-entered-heading = 내 대회
games-sign-ups-heading = 참가할 수 있는 대회
games-check-in = **아직 체크인하지 않았어요.** 대회 카드에서 체크인해야 자리를 받아요.
games-watch-heading = 관전할 게임
games-open-heading = 빈자리
games-free-seats = { $count }자리 남음
games-more-button = 더 보기
games-none = 여기에는 내 테이블도, 빈자리도 없어요. `/play` 명령어로 열어 보세요.
games-none-in-dm = 참가 중인 테이블이 없어요. `/play` 명령어로 열어 보세요.

## Tournaments

command-tournament = 최대 200명이 여러 라운드를 겨루는 대회와 점수판
command-tournament-create = 주최자용: 이 채널에 대회를 열어요
command-tournament-join = 이 채널의 대회에 다음 라운드부터 참가해요
command-tournament-leave = 대회의 남은 라운드에서 빠져요
command-tournament-begin-round = 주최자용: 첫 라운드나 다음 라운드를 지금 시작해요
command-tournament-scores = 내 테이블과 내 점수, 모두의 점수 보기
command-tournament-cancel = 주최자용: 이 채널의 대회를 취소해요
command-tournament-finish = 주최자용: 현재 점수로 대회를 지금 끝내요
command-tournament-remove = 주최자용: 참가자를 대회에서 완전히 제외해요
tournament-option-reason = 사유(모두에게 공개돼요)
tournament-option-game = 플레이할 게임
tournament-option-rounds = 한 사람이 치를 게임 수

tournament-join-button = 참가
tournament-leave-button = 나가기
tournament-begin-button = 시작
tournament-scores-button = 점수
tournament-file-button = 점수 내려받기
tournament-file = 제{ $number }회 대회의 점수를 담은 스프레드시트예요.
tournament-table-button = 내 테이블
tournament-go-button = 내 테이블로 가기
tournament-cancel-button = 대회 취소
tournament-cancel-confirm-button = 대회 취소하기
tournament-keep-button = 그대로 두기
tournament-finish-confirm-button = 대회 끝내기
tournament-keep_out-confirm-button = 완전히 제외하기
tournament-stop-confirm-button = 게임 중단하기
tournament-remove-confirm-button = 자리에서 내보내기
tournament-refrain-button = 그대로 두기

tournament-name = 제{ $number }회 대회
tournament-name-and-round = 제{ $number }회 대회, { $round } / { $rounds } 라운드
tournament-thread = { $table }번 테이블 · { $round }라운드 · 제{ $number }회 대회
tournament-format = 총 { $count }라운드, { $pace }.
tournament-starts-at = { $time }({ $wait })에 시작해요.
tournament-starts-by-hand = 주최자가 ‘시작’을 누르면 시작해요.
tournament-players = **참가자: { $count }명 (최대 { $limit }명)**
tournament-scoring = 한 게임에 최대 1점이에요. 같은 테이블에서 나보다 순위가 낮은 상대의 비율만큼 받아요.
tournament-ties = 동점이면 ‘상대 점수’, 즉 각자 만난 상대들의 성적으로 순위를 가려요.
tournament-join-brings = 참가하면 라운드마다 테이블이 열린 스레드에서 멘션해 드리고, DM을 보낼 수도 있어요.
tournament-tables-left = 테이블 { $count }개가 아직 게임 중이에요.
tournament-round-ends = 이번 라운드는 늦어도 { $time }({ $wait })에는 끝나요.
tournament-banks = 각자 한 게임의 모든 차례에 나눠 쓰는 보유 시간도 있어요. 다 쓰면 자리를 잃어요.
tournament-line = { $rank }위 { $name }: { $points }점 (상대 점수: { $rivals })
tournament-line-playing = { $rank }위 { $name }: { $points }점 (상대 점수: { $rivals }), 게임 중
tournament-picture-points = 점수
tournament-picture-rivals = 상대 점수
tournament-picture-no-scores = 게임이 끝나는 대로 점수가 표시돼요.
tournament-picture-more = 외 { $count }명
tournament-call = { $round }라운드 테이블이에요(총 { $rounds }라운드).
tournament-table-playing = { $table } 게임 중: { $players }
tournament-table-over = { $table } 종료: { $players }

tournament-own = **내 점수는 { $points }점, { $count }명 중 { $rank }위예요.**
tournament-own-table = 내 테이블: { $table }
tournament-own-opening = 곧 테이블이 열려요. 그곳에서 멘션해 드릴게요.
tournament-own-kept-out = 이 대회에는 더 이상 참가할 수 없어요.
tournament-name-kept-out = { $name } (제외)
tournament-scores-as-they-stood = 우승자는 없어요. 끝난 시점의 점수예요.
tournament-own-done = 남은 게임이 없어요.
tournament-own-out = 다시 참가하지 않으면 다음 라운드에서 빠져요.
tournament-created = 대회를 열었어요. 함께 플레이하려면 대회 카드에서 **{ $button }** 버튼을 눌러 주세요.

tournament-joined = 참가했어요. 다음 라운드가 시작되면 테이블에서 멘션해 드릴게요.
tournament-left = 남은 라운드에서 빠졌어요.
tournament-left-mid-game = 남은 라운드에서 빠졌어요. 지금 하는 게임은 점수에 반영되니 끝까지 해 주세요.
tournament-begun = 첫 라운드를 준비하고 있어요.
tournament-cancel-confirm = 이 대회를 취소할까요? 진행 중인 게임은 중단되고, 우승자 없이 끝나요.
tournament-finish-confirm = 이 대회를 지금 끝낼까요? 남은 라운드는 치르지 않고, 현재 점수로 확정돼요.
tournament-finish-winners = 지금 끝내면 우승: { $names }.
tournament-finish-stops = 끝나지 않은 게임 { $count }개는 중단되고, 점수도 없어요.
tournament-keep_out-confirm = { $name } 님을 이 대회에서 완전히 제외할까요? 진행 중인 게임은 패배로 처리되고, 다시 참가하거나 우승할 수 없어요.
tournament-stop-confirm = 이 게임을 중단할까요? 레이팅에는 반영되지 않아요. 플레이어는 각각 0.5점을 받지만, 자리를 내놓았거나 차례가 왔는데도 한 번도 두지 않았다면 0점이에요.
tournament-remove-confirm = { $name } 님을 자리에서 내보낼까요? 이 게임은 0점이 되고, 이후 라운드에는 다시 참가할 수 있어요. 완전히 제외하려면 `/tournament remove` 명령어를 써 주세요.
tournament-ruler-stays-out = 이 판정을 내리고 나면 이 대회에 참가할 수도, 우승할 수도 없어요.
tournament-ruled = 판정을 내렸어요. 누구나 읽을 수 있어요.
tournament-question-expired = 이 확인 요청은 만료됐어요. 필요하면 명령어를 다시 써 주세요.
tournament-kept = 아무것도 바뀌지 않았어요.

tournament-won = **{ $name } 님이 제{ $number }회 대회에서 우승했어요!**
tournament-won-shared = **{ $names } 님이 제{ $number }회 대회에서 공동 우승했어요!**
tournament-won-by-many = **{ $count }명이 제{ $number }회 대회에서 공동 우승했어요!**
tournament-profile-wins = 대회 우승: { $count }회.
tournament-finished-too_few = 남은 참가자가 너무 적어 일찍 끝났어요.
tournament-finished-no_games = 한 라운드의 테이블을 하나도 열지 못해 일찍 끝났어요.
tournament-finished-organizer = 주최자가 일찍 끝냈어요.
tournament-walkovers = 남아 있던 참가자는 치르지 않은 라운드마다 1점을 받았어요.
tournament-called_off-no_points = 우승 자격이 있는 사람 중 아무도 점수를 얻지 못해 우승자가 없어요.
tournament-called_off-organizer = 주최자가 대회를 일찍 끝냈고, 우승을 가릴 결과가 남아 있지 않아요.
tournament-called_off-cancelled = 대회가 취소됐어요.
tournament-called_off-too_few = 참가자가 너무 적어 대회가 취소됐어요.
tournament-called_off-never_begun = 일주일 동안 아무도 시작하지 않아 대회가 취소됐어요.
tournament-called_off-no_games = 끝까지 치른 게임이 없어 대회가 취소됐어요.
tournament-called_off-no_channel = 채널이 삭제돼서 대회가 취소됐어요.
tournament-game-counts = 이 게임의 순위는 대회에 반영돼요: { $channel }
tournament-game-void = 대회가 계속되면 자리를 지킨 사람은 0.5점을 받아요. 스스로 플레이하지 않은 사람은 제외돼요: { $channel }
tournament-game-too-short = 차례가 한 바퀴 돌기 전에 끝난 게임이라 레이팅에 반영되지 않아요.

tournament-trouble = 일부 테이블을 아직 열 수 없어요.
tournament-trouble-rationed = Discord의 제한 때문에 스레드를 더 만들려면 몇 분 기다려야 해요.
tournament-trouble-threads = 이 서버에 활성 스레드가 너무 많아요. 몇 개 닫으면 도움이 돼요.
tournament-trouble-other = Discord가 스레드나 그 안의 메시지를 거부했어요.

tournament-organizers-only = 주최자, 즉 **이벤트 관리하기** 또는 **서버 관리하기** 권한이 있는 사람만 할 수 있어요.
tournament-needs-text-channel = 대회는 테이블마다 스레드를 만들어요. 일반 채팅 채널에서 열어 주세요.
tournament-refusal-none_here = 이 채널에는 대회가 없어요. 주최자가 `/tournament create` 명령어로 열 수 있어요.
tournament-refusal-channel_busy = 이 채널에는 이미 대회가 있어요. 끝날 때까지 기다리거나, 취소하거나, 다른 채널을 써 주세요.
tournament-refusal-over = 이미 끝난 대회예요.
tournament-refusal-begun = 이미 시작한 대회예요.
tournament-refusal-barred = 이 서버의 대회에 출전 정지 중이에요. 사유는 `/referee log`에서 볼 수 있어요.
tournament-refusal-full = 대회 정원이 다 찼어요. 최대 { $limit }명이에요.
tournament-refusal-last_round = 마지막 라운드가 시작돼서 이제 참가할 수 없어요.
tournament-refusal-already_in = 이미 이 대회에 참가 중이에요.
tournament-refusal-kept_out = 주최자의 조치로 이 대회에서 제외돼서 참가할 수 없어요.
tournament-refusal-already_kept_out = 그분은 이미 이 대회에서 완전히 제외됐어요.
tournament-refusal-has_ruled = 이 대회에서 판정을 내렸기 때문에 참가할 수 없어요.
tournament-refusal-has_place = 이 대회에 참가 중이라 판정을 내릴 수 없어요. 다른 주최자에게 부탁하거나 `/tournament leave` 명령어로 대회에서 빠져 주세요.
tournament-refusal-own_game = 내가 참가했던 게임이 진행 중이라 아직 이 대회에서 판정을 내릴 수 없어요.
tournament-refusal-no_scores = 지금 끝내면 우승자가 없어요. 게임이 끝나기를 기다리거나 `/tournament cancel` 명령어를 써 주세요.
tournament-refusal-not_in = 이 대회에 참가하고 있지 않아요.
tournament-refusal-too_few = 대회를 시작하려면 최소 { $limit }명이 필요해요.
tournament-refusal-start_past = 사람들이 참가할 수 있도록 시작은 최소 1분 뒤여야 해요.
tournament-refusal-start_too_far = 시작은 최대 { $limit }일 뒤까지만 정할 수 있어요.

## The break between rounds

command-tournament-break = 주최자용: 이번 휴식이나 다음 휴식을 늘려요
tournament-option-minutes = 다음 라운드까지 쉴 시간(분). 지금부터, 또는 이번 라운드가 끝난 뒤부터 계산해요
break-button = { $count }분 휴식
break-end-button = 지금 시작
next-round-after-games = { $round }라운드는 모든 테이블이 끝나면 시작해요.
next-round-after-break = { $round }라운드는 모든 테이블이 끝나고 { $count }분 뒤에 시작해요.
next-round-at = { $round }라운드는 { $wait }에 시작해요.
next-round-too-few = { $round }라운드 참가자가 너무 적어요. 더 참가하지 않으면 대회가 { $wait }에 끝나요.
tournament-long_break-confirm = { $round }라운드까지 모두 { $count }분 더 기다리게 할까요?
tournament-long_break-confirm-button = 휴식 늘리기
tournament-end_break-confirm = { $round }라운드를 지금 시작할까요? 아직 돌아오지 않은 사람의 시간도 흘러요.
tournament-end_break-confirm-button = 라운드 시작하기
tournament-refusal-no_break_yet = 첫 라운드가 시작되지 않아서 아직 늘릴 휴식이 없어요.
tournament-refusal-no_next_round = 다음 라운드가 없어서 휴식도 없어요.
tournament-refusal-round_running = 이번 라운드는 이미 시작됐어요. 다음 라운드는 모든 테이블이 끝나야 시작할 수 있어요.
tournament-refusal-break_longer = 휴식이 이미 그 이상으로 잡혀 있어요.
tournament-refusal-players_break = 이 대회에 참가 중이라 휴식을 총 { $limit }분까지만 늘릴 수 있어요. 참가하지 않은 주최자는 더 늘릴 수 있어요.
tournament-refusal-players_wait = 이 대회에 참가 중이라 안내된 시각보다 일찍 라운드를 시작할 수 없어요. 참가하지 않은 주최자는 할 수 있어요.

## Leagues

command-tournament-league = 주최자용: 모든 게임을 여러 날에 걸쳐 동시에 치르는 리그를 열어요
league-option-games = 한 사람이 치를 게임 수
league-option-days = 게임을 치를 기간, 일 단위(예: 28)
league-format = { $count ->
    [1] 리그: 각자 { $count }게임을 틈날 때마다 플레이해요.
   *[other] 리그: 각자 { $count }게임을 동시에, 틈날 때마다 플레이해요.
}
league-days = 기간은 최대 { $count }일이에요. 테이블마다 플레이어들이 이 기간을 똑같이 나눠 보유 시간으로 가져요. 다 쓰면 자리를 잃어요.
league-turn-hours = 한 차례에 평균 { $count }시간까지는 긴 게임에서도 보유 시간이 모자라지 않아요. 한 차례는 2일을 넘길 수 없어요.
league-join-brings = 참가하면 내 차례마다 멘션해 드려요. 대신 하루 한 번 무음 요약을 받을 수도 있어요. 게임마다 DM이 갈 수 있어요.
league-days-needed = 리그 기간이 { $once }일보다 짧으면, 하루에 한 번만 들르는 사람은 긴 게임에서 시간이 모자랄 수 있어요. 하루에 두 번 들러도 { $twice }일은 필요해요. 시간이 더 필요하면 이 리그를 취소하고 새로 열어 주세요.
league-begun = 리그의 게임을 준비하고 있어요.
league-ends = 리그는 늦어도 { $time }({ $wait })에는 끝나요.
league-thread = { $table }번 테이블 · 제{ $number }회 대회
league-call = { $count ->
    [1] 리그가 시작됐어요. 여기가 여러분의 테이블이에요.
   *[other] 리그가 시작됐어요. 여기는 각자의 테이블 { $count }개 중 하나예요. 다른 테이블에서는 벌써 차례가 왔을 수도 있어요.
}
league-joined = 참가했어요. 리그가 시작되면 내 게임이 모두 열리고, 한 번 멘션해 드릴게요.
league-tables-button = 내 테이블
league-all-tables-button = 모든 테이블
league-next-button = 다음 테이블 ({ $count }개 대기)
league-no-turns-left = 지금 내 차례인 다른 리그 게임은 없어요.
league-own-games = 끝난 내 게임: { $count }개 중 { $over }개.
league-games-over = { $count }게임 중 { $over }게임 완료.
league-table-turn = { $table } **내 차례**예요. { $ends }에 끝나요. 상대: { $players }
league-table-waiting = { $table } 내 차례가 아니에요. 상대: { $players }
league-table-gone = { $table } 이제 내 자리가 없어요. 상대: { $players }
league-table-over = { $table } 끝났고, 내 점수는 { $points }점이에요. 상대: { $players }
league-table-unopened = 아직 열리지 않은 테이블이에요. 상대: { $players }
league-table-never-opened = 끝내 열리지 않은 테이블이고, 내 점수는 { $points }점이에요. 상대: { $players }
league-summary-on-button = 멘션 대신 하루 요약
league-summary-off-button = 차례마다 멘션 받기
league-summary-on = 내 차례인 테이블을 모아 하루에 최대 한 번 무음 DM으로 보내 드려요. 보유 시간이 4일 이하로 남았을 때, 차례를 놓치면 자리를 잃을 때, DM을 보낼 수 없을 때만 멘션해요.
league-look-more-often = { $count ->
    [0] 하루에 여러 번 들러 주세요. 테이블마다 보유 시간이 하루도 안 돼요.
   *[other] 하루에 두 번 이상 들러 주세요. 한 차례에 하루씩 쓰면 보유 시간이 { $count }차례 만에 바닥나는데, 게임은 더 길어질 수 있어요.
}
league-summary-off = 내 차례마다 멘션해 드려요.
league-summary-needs-dms = 요약은 DM으로 보내는데, 지금 DM이 꺼져 있어요. 먼저 `/settings`에서 켜 주세요.
league-summary = **내 { $title } 리그** · { $channel }: { $time } 기준으로 테이블 { $count }개에서 내 차례예요.
league-summary-line = { $table } 내 차례는 { $ends }에, 보유 시간은 { $bank }에 끝나요.
league-summary-foot = 대신 멘션을 받으려면 리그 카드에서 **{ $button }** 버튼을 눌러 주세요.
league-leave-confirm = 리그에서 나갈까요? 끝나지 않은 게임 { $count }개는 기권패가 되고, 다시 참가할 수 없어요. 지금까지의 점수는 남아요.
league-leave-confirm-button = 기권하기
league-stay-button = 계속 참가
league-left = 리그에서 나왔어요.
tournament-refusal-league_full = 리그 정원이 다 찼어요. 처음부터 게임마다 테이블이 하나씩 필요한데, 한 서버의 테이블로는 { $limit }명의 게임까지만 열 수 있어요. 1인당 게임 수가 적은 리그에는 더 많이 참가할 수 있어요.
tournament-refusal-league_no_room = 리그는 처음부터 게임마다 테이블이 하나씩 필요한데, 이 서버에는 그만한 여유가 없어요. 이 리그에 쓸 수 있는 테이블: { $limit }개. 다른 게임이 끝난 뒤 다시 시도해 주세요.
tournament-refusal-league_begun = 리그의 게임이 모두 배정돼서 이제 참가할 수 없어요.

## What comes next

next-button = 다음 일정
next-no-rematch = 대회에서 치를 게임이 더 남았어요. 재대결은 다 끝난 뒤에 해 주세요.
next-scores-heading = 지금까지의 대회 점수
next-final-heading = 최종 점수:
next-score = { $name }: { $points }
next-score-and-place = { $name }: { $points }, { $count }명 중 { $rank }위
next-with-gain = { $points } (이번 판 +{ $gained })
next-night = 다음 정기 대회는 { $time }({ $wait })에 열려요.
next-will-ping = 다음 테이블에서 멘션해 드릴게요.
next-last-round = 마지막 게임이었어요. 모든 테이블이 끝나면 여기에 최종 순위가 나와요.
next-league-goes-on = 최종 순위는 리그의 모든 게임이 끝나면 정해져요.
next-round-begun = **{ $round }라운드가 시작됐어요.**
next-table = { $name } 님의 테이블: { $table }
next-table-opening = { $name } 님은 테이블이 열리면 멘션해 드릴게요.
next-table-void = { $name } 님의 테이블을 열지 못해서 그 게임은 무승부로 처리돼요.
next-left-out = { $names } 님은 남은 라운드에서 빠졌어요. 이어서 하려면 본인이 **계속 참가**를 눌러 주세요.
next-stay-button = 계속 참가
next-stay-refused = 자리를 잃은 플레이어를 위한 버튼이에요. 다음 라운드부터 참가하려면 `/tournament join` 명령어를 써 주세요.

## A tournament's name, start, check-in and weekly series

schedule-command-edit = 주최자용: 대회의 이름이나 일정을 바꾸거나, 매주 개최를 끝내요
schedule-option-name = 대회 이름(예: 불금 컵)
schedule-option-start = 시작 일시(예: 금요일 오후 8시, 내일 19:30) 또는 시작까지 남은 시간(예: 45(분), 1h 30m)
schedule-option-repeat = 시작 일시와 같은 요일, 같은 시각에 매주 열어요
schedule-option-repeat-edit = True: 이 시작 일시에 맞춰 매주 열어요. False: 매주 개최를 끝내요
tournament-refusal-start_not_understood = 시작 일시를 읽지 못했어요. `금요일 오후 8시`, `1월 8일 20:00` 같은 날짜와 시각이나, `45`, `1h 30m` 같은 남은 시간을 입력해 주세요.
tournament-refusal-start_needs_zone = 시각을 읽으려면 이 서버의 시간대가 필요한데 아직 없어요. 일시 뒤에 한 칸 띄고 도시 이름이나 `UTC`를 적거나, `45m`, `1h 30m` 같은 남은 시간을 입력해도 돼요.
schedule-weekly-needs-zone = 정기 대회는 매주 같은 현지 시각에 열려서 이 서버의 시간대가 필요한데, 아직 없어요.
schedule-zone-ask-a-manager = **서버 관리하기** 권한이 있으면 `/settings`의 **시간대**에서 정할 수 있어요.
schedule-league-not-weekly = 리그는 매주 열리도록 할 수 없어요.
schedule-weekly-needs-start = 정기 대회에는 `금요일 오후 8시` 같은 `start` 값이 필요해요.
schedule-name-blank = 그 이름에는 표시할 수 있는 글자가 없어요. 글자나 숫자를 넣어 주세요.
schedule-which = { $count ->
    [1] 입력한 일시(**{ $typed }**)가 다음과 같나요?
   *[other] 입력한 일시(**{ $typed }**)가 다음 중 언제인가요?
}
schedule-which-other = 일시를 누르기 전에는 아무것도 바뀌지 않아요. 다른 때로 하려면 날짜와 시각을 넣어 명령어를 다시 써 주세요.
schedule-choice = { $day } { $hour } · { $zone }
schedule-edit-what = `name`, `start`, `repeat` 옵션으로 바꿀 내용을 알려 주세요.
schedule-edited = **{ $tournament }** 정보를 수정했어요.
schedule-event-needs-permission = 제게 **이벤트 만들기** 권한을 주시면 이 서버의 이벤트에도 올릴게요.
schedule-event = 플레이하려면 { $channel } 채널의 대회 카드에서 ‘참가’를 눌러 주세요. 여기서 ‘관심 있음’을 눌러도 참가되지 않아요.
schedule-announcement = **{ $tournament }** 참가 신청을 받고 있어요. { $time }에 시작해요.
schedule-moved = 주최자가 **{ $tournament }** 시작 일시를 바꿨어요. 이제 { $time }({ $wait })에 시작해요.
schedule-cannot-come-button = 못 가요
schedule-named-won = **{ $name } 님이 { $tournament }에서 우승했어요!** (제{ $number }회 대회)
schedule-named-won-shared = **{ $names } 님이 { $tournament }에서 공동 우승했어요!** (제{ $number }회 대회)
schedule-named-won-by-many = **{ $count }명이 { $tournament }에서 공동 우승했어요!** (제{ $number }회 대회)
schedule-check-in-button = 체크인
schedule-check-in-ahead = 체크인은 { $time }에 시작해요. 체크인한 사람만 자리를 받아요.
schedule-check-in-open = **체크인 중이에요.** 체크인한 사람만 자리를 받아요. 지금 참가하면 체크인도 함께 돼요.
schedule-check-in-count = 체크인: { $players }명 중 { $count }명.
schedule-joined = 참가했어요. { $time }에 체크인하라고 멘션해 드릴게요. 체크인해야 자리를 받아요.
schedule-own-check-in = { $wait }에 시작하는데 아직 체크인하지 않았어요. 자리를 지키려면 대회 카드에서 **체크인**을 누르거나 `/tournament join` 명령어를 써 주세요.
schedule-checked-in = 체크인했어요. 첫 라운드는 { $wait }에 시작하고, 테이블에서 멘션해 드릴게요.
schedule-check-in-call = **{ $tournament }**, { $wait }에 시작해요. 자리를 지키려면 **체크인**을 눌러 주세요.
schedule-check-in-done = 여기서 부른 분들이 모두 답했어요.
schedule-check-in-closed = 체크인이 마감됐어요. 놓쳤다면 **참가**를 눌러 다음 라운드부터 함께하세요.
schedule-begin-ask = { $count }명이 아직 체크인하지 않았어요. 지금 시작하면 누구에게 자리를 줄까요?
schedule-begin-early = 참가자들에게는 { $time }에 시작한다고 안내했어요. 지금 자리에 없는 사람은 시간 초과로 질 수 있어요. 그래도 시작할까요?
schedule-short-notice-keeps-out = 시작을 촉박하게 앞당기면 판정을 내린 것으로 봐요. 그 뒤에는 이 대회에 참가할 수 없어요.
tournament-refusal-short_notice = 이 대회에 참가 중이라, 다른 참가자가 자리에 없을 수도 있을 때 시작을 촉박하게({ $limit }시간 미만 남기고) 앞당길 수 없어요. 참가하지 않은 주최자는 할 수 있어요.
tournament-refusal-moved_too_often = 바꿀 때마다 참가자를 멘션하기 때문에 시작 일시는 { $limit }번까지만 바꿀 수 있어요. 다른 때로 하려면 이 대회를 취소하고 새로 열어 주세요.
schedule-begin-everyone-button = 참가한 사람 모두
schedule-begin-present-button = 체크인한 사람만
tournament-called_off-no_shows = 체크인한 사람이 너무 적어 대회가 취소됐어요.
tournament-called_off-missed = 시작할 시각에 제가 오프라인이어서 대회가 취소됐어요.
schedule-weekly = 매주 { $day } { $hour }({ $zone } 시간)에 열려요.
schedule-weekly-goes-on = 매주 { $day } { $hour }({ $zone } 시간)에 열려요. 다음 대회 참가 신청은 6일 전부터 여기서 받아요.
schedule-weekly-lapsed = 최근 { $count }번 연속으로 아무도 오지 않아 매주 개최를 끝냈어요.
schedule-only-this-night = 이번 대회만 옮겼어요. 이후 대회도 옮기려면 `/tournament edit`에서 `repeat` 옵션을 True로 해 주세요.
schedule-cancel-one-night = 다음 주 대회는 그대로 열려요. 매주 개최를 끝내려면 `/tournament edit`에서 `repeat` 옵션을 False로 해 주세요.
schedule-between-nights = 이번 주 대회는 끝났어요. 다음 대회는 6일 전에 공지된 뒤에 바꿀 수 있어요.
schedule-no-series = 이 채널에는 정기 대회가 없어요.
schedule-series-ended = 주최자가 매주 개최를 끝냈어요. 다음 대회는 더 이상 공지되지 않아요.
schedule-series-last-night = 주최자가 매주 개최를 끝냈어요. 이번 대회가 마지막이에요.
schedule-series-replaced = 이 채널의 기존 정기 대회를 대신해요.
schedule-series-waits = 이 채널의 다음 정기 대회는 이 대회가 끝난 뒤에 공지돼요.

## /standings

command-standings = 이 서버의 순위표와 레이팅
standings-option-game = 확인할 게임(기본값: 둘 다)
standings-option-season = 지난 시즌
standings-season = 시즌 { $season }
standings-season-unrated = 시즌 { $season }, 비랭크 게임
standings-page = { $page } / { $pages } 페이지
standings-line = { $name }: 레이팅 { $rating }, { $played }전 { $won }승, 공동 승리 { $shared }, 무승부 { $drawn }.
standings-line-unrated = { $name }: { $played }전 { $won }승, 공동 승리 { $shared }, 무승부 { $drawn }.
standings-you = { $name } (나)
standings-empty = 아직 순위표에 아무도 없어요. { $command } 명령어로 게임을 열어 보세요.
standings-not-on-board = 이 순위표에는 내 기록이 없어요.
standings-no-such-season = 이 서버는 시즌 { $season } 진행 중이라 그 이후 시즌은 아직 없어요.
standings-all-of = { $game } 전체
standings-previous = 이전
standings-next = 다음
standings-rated = 랭크 게임
standings-unrated = 비랭크 게임
standings-manage = 순위표 관리
standings-undo = 되돌리기
standings-take-off = 순위표에서 뺄 사람 선택
standings-taken-off = { $name } 님은 여기서 다음 게임을 할 때까지 시즌 { $season } 순위표에서 빠져요.
standings-no-such-player = 그 플레이어의 기록은 이제 여기에 없어요.
results-button = 결과 내려받기
results-file = 이 서버의 모든 시즌 결과를 담은 스프레드시트예요.
results-part = 이 서버의 결과가 파일 하나에 담기엔 너무 커요. 전체 { $total }개 중 { $number }번째 파일이에요.
results-in-sight = 내가 볼 수 있는 채널의 게임만 담겨 있어요. 비공개 스레드나 비공개 채널의 스레드에서 한 게임은 ‘스레드 관리하기’ 권한이 필요할 수 있어요.
results-none = 내가 볼 수 있는 채널에는 끝난 게임이 없어요.
results-too-large = 이 서버의 결과가 너무 커서 Discord로 보낼 수 없어요. 봇 운영자가 `fourfold export --csv` 명령어로 받을 수 있어요.
results-busy = 이미 이 서버의 결과를 준비하고 있어요. 잠시 후 다시 시도해 주세요.
results-managers-only = ‘서버 관리하기’ 권한이 있어야 결과를 내려받을 수 있어요.

## The pictures of /standings and /profile

standings-picture-rating = 레이팅
standings-picture-played = 게임
standings-picture-won = 승리
standings-picture-shared = 공동승
standings-picture-drawn = 무승부
standings-picture-streak = 연승
standings-picture-best = 최다 연승
standings-picture-you = 나
standings-picture-settling = ? 표시는 아직 확정되지 않은 레이팅이에요
standings-picture-yours = 트로피의 주인이 되어 보세요
standings-picture-empty = 한 판을 마치고 가장 먼저 이름을 올려 보세요.
profile-picture-provisional = 임시 레이팅
profile-picture-rivalry = { $ahead }승 · { $level }무 · { $behind }패

## /profile

command-profile = 플레이어의 레이팅, 전적, 연승, 라이벌
profile-option-player = 누구의 프로필을 볼지 선택(기본값: 나)
profile-of = { $name } 님의 프로필.
profile-record = 레이팅 { $rating }, { $played }전 { $won }승, 공동 승리 { $shared }, 무승부 { $drawn }. 현재 { $streak }연승, 최다 { $best }연승.
profile-chart = 그래프는 { $first }에서 시작해 { $last }에서 끝나요.
profile-rival = { $name } 님에게 { $ahead }승 { $level }무 { $behind }패.
profile-head-to-head = 상대 전적:
profile-no-games = 이번 시즌에는 랭크 게임 기록이 없어요.
profile-unrated = 비랭크: { $played }전 { $won }승.
profile-computers = 컴퓨터 상대 전적
profile-computers-in = { $game } 난이도별 컴퓨터 상대 전적: { $scores }.
profile-score = { $played }전 { $won }승
profile-level-score = { $level } { $score }
profile-all-seasons = 모든 시즌 통산 { $count }게임.
profile-no-games-in-dm = 아직 전적이 없어요. 연습은 집계되지 않아요.
profile-only-your-own = 여기서는 본인의 프로필만 볼 수 있어요. 다른 사람의 프로필은 서버에서 확인해 주세요.
ruling-stop = { $referee } 님이 { $number }번 게임을 중단했어요.
ruling-remove = { $referee } 님이 { $name } 님을 { $number }번 게임에서 내보냈어요.
ruling-keep_out = { $referee } 님이 { $name } 님을 제{ $tournament }회 대회에서 제외했어요.
ruling-finish = { $referee } 님이 제{ $tournament }회 대회를 일찍 끝냈고, 점수는 그대로 확정됐어요.
ruling-cancel = { $referee } 님이 제{ $tournament }회 대회를 취소했어요.
ruling-long_break = { $referee } 님이 제{ $tournament }회 대회의 휴식을 늘렸어요.
ruling-end_break = { $referee } 님이 제{ $tournament }회 대회의 라운드를 일찍 시작했어요.
ruling-void = { $referee } 님이 { $number }번 게임을 무효로 해서, 그 결과는 이제 집계되지 않아요.
ruling-reinstate = { $referee } 님이 { $number }번 게임의 무효를 철회해서, 그 결과가 다시 집계돼요.
ruling-bar = { $count ->
    [0] { $referee } 님이 { $name } 님의 랭크 게임과 대회 출전을 정지했어요.
   *[other] { $referee } 님이 { $name } 님의 랭크 게임과 대회 출전을 정지하고, 그분의 이번 시즌 게임 { $count }개를 무효로 했어요.
}
ruling-unbar = { $referee } 님이 { $name } 님의 출전 정지를 풀었어요.
ruling-reason = 사유: { $reason }
ruling-log-button = 모든 판정
command-referee = 결과를 바로잡고 모든 판정을 봐요
command-referee-void = 끝난 게임을 무효로 해서 집계에서 빼요
command-referee-reinstate = 무효가 된 게임을 다시 집계해요
command-referee-bar = 플레이어의 랭크 게임과 대회 출전을 정지해요
command-referee-unbar = 출전 정지를 풀어요
command-referee-log = 이 서버에서 내린 모든 판정을 봐요
referee-option-number = /history에 나온 게임 번호
referee-option-player = 판정 대상
referee-option-reason = 사유(모두에게 공개돼요)
referee-not-allowed = ‘메시지 관리’ 또는 ‘서버 관리하기’ 권한이 있어야 판정을 내릴 수 있어요.
referee-not-yourself = 나에 대한 판정은 내릴 수 없어요. 다른 심판에게 부탁해 주세요.
referee-not-a-person = 봇은 여기서 플레이하지 않아서 판정할 게 없어요.
referee-reason-needed = 다른 사람이 읽을 수 있는 사유를 적어 주세요.
referee-stake-in-game = { $number }번 게임에서 플레이했거나 그 대회의 참가자라서, 다른 심판이 판정해야 해요.
referee-stake-in-rival = 그 플레이어와 같은 대회에 참가 중이라, 대회가 끝날 때까지는 다른 심판이 판정해야 해요.
referee-stake-in-games = 그분의 이번 시즌 게임 { $count }개는 다른 심판만 무효로 할 수 있어요. 내가 플레이한 게임이나 내가 참가한 대회의 게임이 들어 있어요.
referee-counts-for-nothing = { $number }번 게임은 집계되지 않아서 무효로 할 게 없어요.
referee-needless-void = { $number }번 게임은 이미 무효예요.
referee-needless-reinstate = { $number }번 게임은 무효 판정을 받지 않아서 철회할 게 없어요.
referee-needless-bar = 그 플레이어는 이미 출전 정지 중이에요.
referee-needless-unbar = 그 플레이어는 출전 정지 중이 아니에요.
referee-ask-void = **{ $game } { $number }번 게임을 무효로 할까요?**
referee-ask-reinstate = **{ $game } { $number }번 게임의 무효를 철회할까요?**
referee-ask-bar = **{ $name } 님의 출전을 정지할까요?**
referee-ask-unbar = **{ $name } 님의 출전 정지를 풀까요?** 순위표에 다시 오르고, 랭크 게임과 대회에 참가할 수 있게 돼요. 무효가 된 게임은 그대로 무효예요. 판정은 내 이름과 함께 공지돼요.
referee-effect-void = 레이팅, 순위표, 연승, 상대 전적이 이 게임을 하지 않은 것처럼 바뀌어요. 이후에 만난 상대의 레이팅도 달라질 수 있어요.
referee-effect-reinstate = 레이팅, 순위표, 연승, 상대 전적이 이 게임을 무효로 한 적이 없는 것처럼 돌아가요.
referee-effect-rating = 이 게임으로 생긴 { $name } 님의 레이팅 변동({ $gain })이 취소돼요.
referee-effect-void-tournament = 대회에서는 중단된 게임처럼 점수를 매겨서 우승자가 바뀔 수 있어요.
referee-effect-reinstate-tournament = 대회 점수에 결과가 다시 반영돼서 우승자가 바뀔 수 있어요.
referee-effect-bar = 그분은 순위표, 랭크 게임 대기실, 대회에서 빠져요. 이미 시작한 게임은 끝까지 할 수 있고, 친선전과 컴퓨터 상대 게임도 계속할 수 있어요.
referee-effect-bar-voids = 그분의 이번 시즌 게임 { $count }개를 무효로 할 수도 있어요. 그러면 레이팅, 순위표, 대회 점수를 다시 계산해서 상대들이 잃은 점수를 돌려받아요.
referee-effect-public = 판정은 내 이름과 함께 공지되고 기록돼요. 사유를 적었다면 사유도 함께요.
referee-effect-stays-out = 이 판정을 내리면 제{ $number }회 대회에 참가할 수도, 우승할 수도 없어요.
referee-void-button = 게임 무효로 하기
referee-reinstate-button = 무효 철회하기
referee-bar-button = 출전 정지
referee-bar-and-void-button = 정지하고 게임 { $count }개 무효
referee-unbar-button = 정지 풀기
referee-log-newest = 최신
referee-following = 순위표를 다시 계산하고 있어요. 시즌이 길었다면 몇 분 걸릴 수 있어요.
referee-cancelled = 판정을 내리지 않았어요.
referee-lapsed = 그 확인 요청은 만료됐어요. 내려진 판정은 `/referee log`에서 볼 수 있고, 명령어를 다시 써도 돼요.
referee-log-empty = 이 서버에서 내린 판정이 없어요.

## /history and /replay

command-history = 여기서 끝난 게임 목록
command-replay = 끝난 게임을 비밀까지 공개해서 다시 봐요
history-option-number = /history에 나온 게임 번호(기본값: 이 채널의 마지막 게임)
history-empty =
    여기서 끝난 게임 중 집계되는 게임이 아직 없어요. 연습은 집계되지 않아요. 게임 방법은 `/help`에서 볼 수 있어요.
    -# 일부만 볼 수 있는 채널의 게임은 그 채널에서만 목록에 나와요.
history-game = { $game }, { $number }번 게임
history-players = 플레이어: { $players }.
history-voided = 심판이 무효로 한 게임이라 집계되지 않아요.
history-none-in-channel = 아직 이 채널에서 끝난 게임이 없어요. 다른 게임은 `/history`에서 볼 수 있어요.
history-not-shown = 여기서 보여 드릴 수 있는 끝난 게임 중에 { $number }번은 없어요. `/history`에서 목록을 확인해 주세요.
history-busy = 지금 다시보기를 여러 개 그리고 있어요. 잠시 후 다시 시도해 주세요.
history-gone = 그 게임의 기록은 이제 없어요. 남아 있는 게임은 `/history`에서 볼 수 있어요.
history-record = { $number }번 게임의 기록이에요. 처음 나눈 패와 모든 수가 담겨 있어요.
history-watch = 다시 볼 게임 선택
history-newer = 최근 게임
history-older = 이전 게임
history-read = 진행 기록 읽기
history-get-record = 기록 파일 받기

## The Quartets puzzle

puzzle-quartets-lines = 각 줄은 누가 누구에게 물었는지예요. 자기가 가진 색만 물을 수 있어요.
puzzle-quartets-goal = 내게 있는 색을 확실히 가진 사람은 누구일까요?
puzzle-might-hold = { $seat }번은 { $card } 없이 { $cards }만 가졌을 수도 있어요.
puzzle-might-be = { $seat }번에게 { $card } 카드가 없을 수도 있어요. 남은 { $count }장은 { $places }에 있을지도 몰라요.
puzzle-with-seat = { $seat }번 손패
puzzle-in-the-bank = 더미
puzzle-rules-quartets =
    카드는 색마다 4장이에요. 한 명에게 **내가 가진 색**이 있는지 물어요. 있으면 전부 받고, 없으면 더미에서 뽑아요.
    지금 반드시 성공하는 질문은 하나뿐이에요. 지금까지의 질문으로 찾아낸 다음, 자리와 색을 누르세요.
puzzle-reading-quartets =
    그림 위쪽은 자리별 카드 수, 아래쪽은 내 손패예요.
    1️⃣ → 2️⃣ 🍎 ✓ +1 표시는 1번이 2번에게 빨강을 물어 한 장 받았다는 뜻이에요.
puzzle-asked-for-it = { $number }번째 줄에서 { $seat }번이 { $card } 카드가 있는지 물었어요. 자기가 가진 색만 물을 수 있어요.
puzzle-kept-it = 그 뒤로 아무도 { $seat }번에게 { $card } 카드가 있는지 묻지 않았어요.
puzzle-missing = 더미가 비었으니, 내게 없는 { $card } { $count }장은 다른 플레이어에게 있어요.
puzzle-emptied = { $count ->
    [0] { $number }번째 줄 직후 { $seat }번에게는 { $card } 카드가 없었고, 그 뒤로 색을 모르는 카드를 뽑은 적도 없어요.
   *[other] { $number }번째 줄 직후 { $seat }번에게는 { $card } 카드가 없었고, 그 뒤로 뽑은 카드 중 색을 모르는 건 { $count }장뿐이에요.
}
puzzle-counted = { $count ->
    [0] 질문을 보면 { $seat }번의 손패를 전부 알 수 있어요: { $cards }
   *[other] 질문으로 알 수 있는 { $seat }번의 카드: { $cards }. 그러니 색을 모르는 카드는 { $count }장뿐이에요.
}
puzzle-few-cards = { $seat }번의 카드는 { $count }장뿐이에요.
puzzle-cannot-fail = 따라서 **{ $seat }번에게는 반드시 { $card } 카드가 있고**, 이 질문은 실패할 수 없어요.

## The BeFOUR puzzle

puzzle-befour-first = 상대가 어떻게 두든 **내 차례 { $count }번 안에 { $color } 4목을 만드세요.** 1번 토큰({ $token })은 어디에 놓을까요?
puzzle-befour-goal = 내 차례 { $count }번 안에 { $color } 4목을 만드세요.
puzzle-befour-next = { $count ->
    [1] **이번 수로 이기세요.** { $token } 토큰은 어디에?
   *[other] **내 차례 { $count }번 안에 이기세요.** { $token } 토큰은 어디에?
}
puzzle-rules-befour =
    나와 상대는 각자 색이 있고, 번갈아 다음 토큰을 아무 빈칸에 놓아요. 토큰은 어떤 색이든 나올 수 있어요.
    - **내 색 4개가 한 줄이면 승리:** 가로, 세로, 대각선 모두 되고, 누가 완성해도 돼요.
    - 🌈 조커는 모든 색으로 쳐요.
    상대가 **아무리 잘 둬도** 정해진 수 안에 이기는 길을 찾으세요. 열을 고른 다음 칸을 누르세요. 상대는 제가 맡아요.
puzzle-reading-befour = 그림 오른쪽에 앞으로 나올 토큰의 순서와 놓을 사람이 있어요.
puzzle-right-so-far = 여기까지 정답이에요! 상대는 { $token } 토큰을 { $square }에 놓아요.
puzzle-own-goal = { $token } 토큰을 { $square }에 놓으면 상대의 4목이 완성돼요.
puzzle-drawn = { $square }에 놓으면 더 이상 4목을 만들 수 없어 무승부예요.
puzzle-no-row = { $token } 토큰을 { $square }에 놓아도 내 4목은 완성되지 않아요. 이번이 마지막 차례였어요.
puzzle-outrun = 내가 { $yours }에 놓으면 상대가 { $token } 토큰을 { $square }에 놓고 이겨요.
puzzle-stopped = 내가 { $yours }에 놓으면 상대가 { $token } 토큰을 { $square }에 놓아요. 그러면 정해진 수 안에 이길 수 없어요.
puzzle-prepares = { $token } 토큰을 **{ $square }**에 놓아요. 당장 위협은 없지만, 상대는 이 수가 준비하는 공격을 다 막을 수 없어요.
puzzle-forces = { $token } 토큰을 **{ $square }**에 놓아요. 다음에 { $threats }에 놓으면 이기니까, 상대는 그곳을 막아야 해요.
puzzle-forks = { $token } 토큰을 **{ $square }**에 놓아요. 다음에 { $threats } 중 어디에 놓아도 이기니까, 상대는 다 막을 수 없어요.
puzzle-unblockable = { $token } 토큰을 **{ $square }**에 놓아요. 다음에 { $threats }에 놓으면 이기는데, 상대는 막을 수 없어요. 상대가 뽑을 토큰을 거기 놓으면 오히려 내 4목이 완성되거든요.
puzzle-averts = 상대가 놓으면 이겼을 칸을 먼저 차지하는 수이기도 해요.
puzzle-reply = 최선의 수비는 { $token } 토큰을 { $square }에 놓는 거예요.
puzzle-finishes = { $token } 토큰을 **{ $square }**에 놓으면 4목 완성!

## The puzzles' pictures

puzzle-picture-you = 나
puzzle-picture-rival = 상대
puzzle-picture-bank = 더미
puzzle-picture-drew = 한 장 뽑음
puzzle-picture-lucky = 물어본 색 뽑음
puzzle-picture-laid = 콰르텟 완성
puzzle-picture-asked = 색을 물음
puzzle-picture-got = +2: 2장 받음
puzzle-picture-none = 못 받음
puzzle-picture-wins = 한 줄로 4개면 승리
puzzle-picture-wild = 모든 색

## The puzzles' alt text

puzzle-alt-quartets = 반드시 성공하는 질문은? 나는 { $seat }번, 손패는 { $cards }. 1번부터 카드 수: { $sizes }. 더미: { $bank }장. 자리 번호로 본 모든 질문:
puzzle-alt-got = { $seat }번이 { $target }번에게 { $color }, { $count }장 받음.
puzzle-alt-no = { $seat }번이 { $target }번에게 { $color }, 없음.
puzzle-alt-drew = { $seat }번이 { $target }번에게 { $color }, 없어서 뽑음.
puzzle-alt-lucky = { $seat }번이 { $target }번에게 { $color }, 없었지만 그 색 뽑음.
puzzle-alt-laid = { $seat }번 { $color } 4장 완성.
puzzle-alt-befour = 앞으로 나올 토큰으로 반드시 이기는 수를 찾으세요. 내 색: { $color }. 상대 색: { $rival }.
puzzle-alt-line = 방금 둔 수, 내 수부터: { $squares }.
puzzle-alt-tokens = 앞으로 나올 토큰: { $tokens }.
puzzle-alt-yours = 나 { $token }
puzzle-alt-rivals = 상대 { $token }

## /daily

command-daily = 게임마다 하나씩, 오늘의 퍼즐을 풀어요
daily-heading = 🧩 **오늘의 퍼즐** · { $date } · 난이도 { $levels }단계 중 { $level }단계
daily-next = 새 퍼즐은 { $time }({ $countdown })에 나와요.
daily-tries-left = { $count ->
    [0] 풀지 못했어요.
   *[other] 기회가 { $count }번 남았어요.
}
daily-solved-on-try = { $number }번 만에 풀었어요.
daily-streak = 🔥 { $count }일 연속 성공.
daily-which-seat = 자리를 고른 다음 색을 누르세요.
daily-ask-which-color = { $seat }번에게 어느 색을 물을까요?
daily-pick-square = 어느 칸에 놓을까요?
daily-solved = **정답이에요!** 이유는 이래요:
daily-failed = **기회를 다 썼어요.** 풀이는 이래요:
daily-closed = 그날의 퍼즐은 끝났어요. 오늘의 퍼즐은 `/daily`에 있어요.
daily-shared = **{ $name }** 님이 { $date } { $title } 퍼즐에 도전했어요.
daily-seat-button = { $seat }번 자리
daily-button = 오늘의 퍼즐
daily-again-button = 다시 도전
daily-share-button = 공유
daily-solution-button = 풀이
daily-next-button = 다음
daily-profile-streak = { $title } 퍼즐 { $count }일 연속 (최고 { $best }일)

## Yesterday's puzzle, older days and Another

daily-needs-yesterday = 🔥 어제 퍼즐을 풀어야 { $count }일 연속 기록이 이어져요. { $countdown }에 마감돼요.
daily-today-status = 오늘 퍼즐: { $status }
daily-yesterday-button = 어제의 { $title }
daily-yesterday-too = 🔥 연속 기록에는 어제 퍼즐도 필요해요.
daily-today-too = 오늘 퍼즐도 풀어 봐요.
daily-rules-back-button = 퍼즐로 돌아가기
daily-older-button = 지난 퍼즐
daily-older-menu = 다른 날짜 선택
daily-older-solved = 푼 퍼즐: { $titles }
daily-still-counts = 어제 퍼즐이라 아직 연속 기록에 반영돼요.
daily-no-streak = 재미로 푸는 퍼즐이라 연속 기록에는 영향이 없어요.
daily-late = 연속 기록에는 영향이 없어요.
daily-no-older = 아직 지난 퍼즐이 없어요. **하나 더**를 눌러 보세요.
daily-another-button = 하나 더
daily-difficulty-button = 난이도
daily-another-heading = 🧩 **퍼즐 하나 더**, 원하는 만큼 얼마든지
daily-another-about = 한 번에 풀면 다음 퍼즐이 어려워지고, 기회를 다 쓰면 쉬워져요. 연속 기록에는 영향이 없어요.
daily-difficulty = 난이도 { $level } / { $levels }
daily-difficulty-menu = { $title }: 난이도 선택
daily-easiest = 가장 쉬움
daily-hardest = 가장 어려움
daily-next-difficulty = 다음은 난이도 { $level }단계예요.
daily-resume-button = { $title } 이어 풀기
daily-replaced = 그 퍼즐은 새 퍼즐로 바뀌었어요. 계속하려면 `/daily`에서 **하나 더**를 눌러 주세요.
daily-busy = 퍼즐을 푸는 사람이 너무 많아 따라가지 못하고 있어요. 1분 뒤에 다시 시도해 주세요.

## A server's daily post

daily-post-solvers = 이 서버에서 어제의 { $title } 퍼즐을 푼 사람: { $names }
daily-post-earlier-solvers = 이 서버에서 { $date } { $title } 퍼즐을 푼 사람: { $names }
daily-post-turn = 새 퍼즐은 매일 { $time }에 나와요.
daily-post-others = 그 외 { $count }명
daily-post-streak = { $count ->
    [0] 오늘 하나를 풀어 이 서버의 연속 기록을 시작해 보세요.
   *[other] 🔥 이 서버는 { $count }일 연속 성공 중이에요.
}
daily-post-button = 오늘의 퍼즐 게시
daily-post-off = **오늘의 퍼즐 게시가 꺼져 있어요.**
daily-post-on = **오늘의 퍼즐을 { $channel } 채널에 게시해요.**
daily-post-about = 매일 { $time }에 한 번, 어제 퍼즐을 푼 사람과 이 서버의 연속 기록을 담아 알림 없이 올려요.
daily-post-coming = 다음 게시물은 { $countdown }에 올라와요.
daily-post-no-zone = 이 서버에는 아직 시간대가 없어서 아래 시각은 UTC 기준이에요.
daily-post-menu = 게시할 채널 선택
daily-post-hour-menu = 게시할 시각 선택
daily-post-hour = 매일 { $time }
daily-post-off-button = 끄기
daily-post-back-button = 뒤로
daily-post-cannot = { $permissions } 권한이 없어서 { $channel } 채널에 게시할 수 없어요. 서버 관리자에게 요청하거나 다른 채널을 골라 주세요.
permission-read_message_history = 메시지 기록 보기

## /forget-me

command-forget-me = Fourfold에 저장된 내 정보를 지워요
forget-confirm = 모든 서버에 걸쳐 내 Discord ID, 이름, 설정을 Fourfold에서 지워요. 레이팅과 퍼즐 연속 기록이 사라지고, 진행 중인 게임에서도 나가게 돼요. 다른 플레이어의 결과는 남고, 거기서 나는 “탈퇴한 플레이어”로 표시돼요. 심판에게 출전 정지를 받았다면, 그 정지는 이름 없이 내 ID와 대조할 수 있는 코드로 남아요. 되돌릴 수 없어요.
forget-backups = 백업에는 내 데이터가 최대 { $days }일 더 남을 수 있어요. 그때 제가 꺼져 있으면 다음에 켜질 때 지워져요.
forget-button = 내 정보 지우기
forget-cancelled = 아무것도 지우지 않았어요.
forget-done = 정보를 모두 지웠어요. 언제든 새 플레이어로 다시 찾아 주세요.
forget-done-within-a-day = 정보를 지웠어요. 제 디스크에 남은 흔적은 하루 안에 덮어쓸게요. 언제든 새 플레이어로 다시 찾아 주세요.
forget-done-but-not-overwritten = 정보를 지웠어요. 다만 제 디스크에 흔적이 남아 있을 수 있는데, 지금은 덮어쓸 수 없어요. 없어질 때까지 계속 시도할게요.

## fourfold check --channel

check-table = 봇 운영자가 Fourfold를 테스트하고 있어요. 이 메시지는 저절로 사라져요.
check-thread-name = Fourfold 테스트
