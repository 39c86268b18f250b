### Turkish. Model-written; no native speaker has checked it.
### Address: sen, and siz for several. No placeholder takes a suffix, or mi or de: a noun after it
### carries the ending (d4 karesine, 3 numaraya), and an ask is quoted (“Ali, kırmızı var mı?”).
### table = masa · seat = koltuk (seat 3 = Koltuk 3, 3 numara) · lobby = lobi · host = kurucu
### turn = sıra · move = hamle · clock = süre · pace = tempo · hand = el · bank = deste
### ask = sormak, soru · quartet = dörtlü · log = geçmiş · token = taş · wild = joker
### square = kare · row of four = dizi · board's row = satır · line of three = üçlü dizi
### tiebreak = eşitlik bozma · draw = beraberlik · rating = reyting · points = puan
### rated, unrated = dereceli, derecesiz · standings = sıralama · season = sezon · streak = seri
### friendly = dostluk maçı · practice = antrenman · hint = ipucu · review = analiz
### replay = tekrar · rematch = rövanş · thread = alt başlık · ping = etiketlemek · DM = DM
### puzzle = bulmaca · tournament = turnuva · round = tur · organizer = organizatör
### rival = rakip · computer = bilgisayar · house rule = özel kural · tap = basmak
### league = lig · time bank = süre bankası · check-in = yoklama (its button: Buradayım) · blitz = yıldırım
### break = mola · Event = etkinlik · time zone = saat dilimi · Another = Yenisi · weekly night = haftalık turnuva

## Words that many screens share

language-name = Türkçe
list-separator = { ", " }
former-player = Eski oyuncu
quartets-title = Color Quartets
befour-title = BeFOUR You Know

## Commands

command-quartets = Color Quartets: dörtlüleri topla
command-quartets-start = Bir Color Quartets oyunu aç
command-quartets-ask = Bir oyuncuya, sende olan bir rengi sor
command-quartets-hand = Kartlarına bak. Senden başkası görmez
command-quartets-table = Masayı kanalın en altına getir
command-befour = BeFOUR You Know: gizlice dört taş diz
command-befour-start = Bir BeFOUR You Know oyunu aç
command-befour-place = Çekilen taşı boş bir kareye koy
command-befour-color = Gizli rengine bak. Senden başkası görmez
command-befour-board = Tahtayı kanalın en altına getir
command-befour-lines = Tahtanın yazılı anlatımı ya da bir kareden geçen açık diziler
command-join = Masaya otur ya da süren dolunca kaybettiğin koltuğu geri al
command-leave = Koltuğunu bırak. Oyun sürüyorsa yerine bilgisayar oynar
command-begin = Dağıt ve oyunu başlat
command-stop = Lobini kapat ya da oyunu durdurmak için oy ver
command-remove = Moderatörler için: bir oyuncuyu masadan çıkar
command-rules = Nasıl oynanır: resimli anlatım
command-help = Nasıl oynanır, antrenman oyunu ve gizliliğin
command-settings = DM ve dil ayarların, yöneticiler için de bu sunucunun ayarları
option-computers = Masaya kaç bilgisayar otursun
option-level = Bilgisayarlar ne kadar iyi oynasın (seçmezsen orta)
option-pace = Sırası gelenin ne kadar süresi olsun
option-first = İlk kim oynasın
option-language = Masanın dili
option-invite = Davet edilecek kişi: etiketlenir ve ona yer ayrılır
option-invite-another = Davet edilecek bir kişi daha
option-removed = Kim çıkarılsın
option-moderator-reason = Moderatörler için: herkesin göreceği gerekçe
option-asked = Kime soracaksın
option-color = Elindeki renklerden biri
option-square = Sütun ve satır, örneğin d4
quartets-option-open_log = Özel kural: geçmişteki tüm sorular görülebilir
befour-option-tiebreak = Özel kural: beraberlik yerine en çok üçlü dizisi olan kazanır

## Paces, and the levels of computer players

pace-blitz = sıra başına 30 saniye
pace-live = sıra başına 2 dakika
pace-relaxed = sıra başına 15 dakika
pace-slow = sıra başına 1 gün
pace-none = süresiz
pace-blitz-choice = yıldırım: sıra başına 30 saniye
pace-live-choice = canlı: sıra başına 2 dakika
pace-relaxed-choice = rahat: sıra başına 15 dakika
pace-slow-choice = yavaş: sıra başına 1 gün
pace-none-choice = süresiz: 30 gün hamle yapılmazsa geçersiz sayılır
level-easy-choice = kolay
level-medium-choice = orta
level-hard-choice = zor
level-easy-option = Bilgisayarlar: kolay
level-medium-option = Bilgisayarlar: orta
level-hard-option = Bilgisayarlar: zor
level-easy-about = Gözden kaçırır, çabuk unutur
level-medium-about = Dikkatlidir, hiçbir şeyi unutmaz
level-hard-about = Sırlarını çözer
level-easy-seat = { $name } (bilgisayar, kolay)
level-medium-seat = { $name } (bilgisayar, orta)
level-hard-seat = { $name } (bilgisayar, zor)

## The lobby

lobby-join-button = Katıl
lobby-leave-button = Ayrıl
lobby-begin-button = Başlat
lobby-add-button = Bilgisayar ekle
lobby-drop-button = Bilgisayar çıkar
lobby-options-button = Seçenekler
lobby-level-menu = Bilgisayarların seviyesi
lobby-rematch-heading = **{ $title }**: rövanş!
lobby-seat-host = { $name } (kurucu)
lobby-seat-invited = { $name } (davetli)
lobby-seat-unpinged = { $name } (davetli, etiketlenmedi)
lobby-seat-asked = { $name } (hâlâ burada mı?)
lobby-needs-players = { $count } oyuncu daha gerekiyor: **Katıl** ya da **Bilgisayar ekle** düğmesine bas.
lobby-seats-held = Davetlilere yer ayrıldı, **Katıl** düğmesine basmaları yeterli.
lobby-changed-pace = Kurucu tempoyu değiştirdi: { $pace }.
lobby-changed-rules = Kurucu özel kuralları değiştirdi.
lobby-changed-to-no-rules = Kurucu özel kuralları kapattı.
lobby-changed-to-rated = Kurucu bu oyunu dereceli yaptı.
lobby-changed-to-friendly = Kurucu bu oyunu dostluk maçı yaptı: derecesiz, ipuçları herkese açık.
lobby-changed-to-unrated = Bu oyun artık derecesiz ve ipuçları kapalı.
lobby-changed-join-again = { $count ->
    [1] { $title } masasındaki koltuğunu korumak için yeniden **Katıl** düğmesine bas.
   *[other] { $title } masasındaki koltuklarınızı korumak için yeniden **Katıl** düğmesine basın.
}
lobby-awaits-rematch = Herkes **Katıl** düğmesine basınca oyun başlar.
lobby-begin-without = **Başlat** düğmesi kalanları beklemeden başlatır.
lobby-awaits-answers = Bu oyun dereceli olduğu için, bir süre önce katılanlar yeniden **Katıl** düğmesine basınca başlar.
lobby-begin-without-from = Saat { $time } itibarıyla **Başlat** düğmesi onları beklemeden başlatır.
lobby-open = Oturmak için **Katıl**, herkes gelince de **Başlat** düğmesine bas.
lobby-full = Masa doldu. **Başlat** düğmesine bas!
lobby-ready = Hazır olunca **Başlat** düğmesine bas.
lobby-first = İlk { $name } oynayacak.
lobby-first-if-joins = Katılırsa ilk { $name } oynayacak.
lobby-summary = { $fewest }–{ $most } oyuncu · { $pace } · hareket olmazsa { $closes } kapanır
lobby-brings-dm = Herkese kendi gizli bilgisi tek bir sessiz DM ile gönderilir. Bunu `/settings` ile kapatabilirsin.
lobby-closed = Bu lobi kapatıldı. `/{ $game } start` ile yenisini açabilirsin.
lobby-closed-idle = Oyunu kimse başlatmadığı için bu lobi kapandı. `/play` ile başka bir masa bulabilirsin.
lobby-closed-deserted = Herkes ayrıldığı için bu lobi kapandı. `/{ $game } start` ile yenisini açabilirsin.
lobby-closed-unreachable = Bir hafta boyunca erişilemediği için bu lobi kapandı. `/{ $game } start` ile yenisini açabilirsin.
befour-offer-tiebreak = Üç ya da dört kişiyle dikkatli oynanan oyunlar çoğunlukla berabere biter. Eşitlik bozma açıksa bu oyunları en çok üçlü dizisi olan kazanır.
befour-use-tiebreak = Eşitlik bozmayı aç
befour-drop-tiebreak = Eşitlik bozmayı kapat
quartets-use-open_log = Geçmişi açık tut
quartets-drop-open_log = Geçmişi gizle
options-heading = **Lobi seçenekleri.** Dostluk maçı derecesizdir, herkese ipucu sunar ve süresiz de oynanabilir.
options-friendly-button = Dostluk maçı yap
options-rated-button = Normal oyun yap
options-remove-menu = Birini çıkar

## The table, during a game

table-turn = **Sıra: { $name }.** Süresi { $ends } doluyor.
table-turn-still = ⏰ Hâlâ **{ $name }** oynuyor. Süresi { $ends } doluyor.
table-turn-no-clock = **Sıra: { $name }.**
quartets-prompt = { $mention }, kime soracaksın?
befour-prompt = { $mention }, { $token } çektin. Hangi sütun?
table-covered = ⏰ **{ $name }** süresini aştı, bu sefer onun yerine bilgisayar oynuyor.
table-thinking = 🤖 **{ $name }** düşünüyor…
table-thinking-for = 🤖 **{ $name }** yerine bilgisayar düşünüyor…
table-bank = ⏳ Süre bankan { $ends } tükenecek.
table-bank-last = ⏳ Süre bankan bu sırayla birlikte tükeniyor. Zamanında oynamazsan koltuğunu kaybedersin.
table-missed-last = Geçen sıranı kaçırdın. Bunu da kaçırırsan koltuğunu kaybedersin.
table-missed-before = Süren zaten en az iki kez doldu. Bu sıranı da kaçırırsan koltuğunu kaybedersin.
table-played-on = { $count ->
    [one] Onun yerine bilgisayar oynuyor.
   *[other] Onların yerine bilgisayarlar oynuyor.
}
table-votes = Durdurmak için { $needed } oy gerekiyor, { $votes } oy var. `/{ $game } stop` ile sen de oy verebilirsin.
table-first-absent = İlk oynaması istenen kişi katılmadığı için her zamanki kural uygulandı.
table-restored = Bu oyun yedekten geri yüklendiği için derecesiz devam ediyor.
table-friendly = Dostluk maçı: derecesiz, ipuçları herkese açık.
table-busy = Çok yoğunum, masalar ve DM'ler gecikebilir. Sıranın sende olduğu masada görünmeden süren işlemeye başlamaz.
table-no-dm = { $count ->
    [one] { $names }: sana DM gönderemiyorum ama sorun değil. **{ $button }** düğmesine bas ya da `{ $command }` yaz, yalnızca sen görürsün.
   *[other] { $names }: size DM gönderemiyorum ama sorun değil. **{ $button }** düğmesine basın ya da `{ $command }` yazın, herkes yalnızca kendisininkini görür.
}
table-not-posted = Kaydettim ama masayı gösteremedim. Gösterene kadar süre işlemeyecek.
table-hint-button = İpucu
table-log-button = Geçmiş
table-rules-button = Kurallar
table-quit-button = Antrenmanı bitir
table-return-button = Koltuğuma dön
quartets-secret-button = Kartlarım
befour-secret-button = Rengim
quartets-ask-button = Sor: { $name }
log-heading = Tüm hamleler
log-empty = Henüz kimse hamle yapmadı.
log-earlier-button = Önceki
log-later-button = Sonraki

## A player's private panel

quartets-whom = Kime soracaksın?
quartets-which-color = { $name } adlı oyuncuya kendi renklerinden hangisini soracaksın?
quartets-color-button = { $color } ({ $count })
quartets-move-button = Sor: { $name }, { $color } var mı?
quartets-color-suggestion = { $card } { $drawing } (sende { $count } tane var)
befour-which-column = { $token } çektin. Hangi sütun?
befour-which-square = { $token } hangi kareye konsun? Başka bir sütun da seçebilirsin.
befour-move-button = { $square } karesine koy
panel-turn-ends = Süren { $ends } doluyor.
panel-turn-missed = ⏰ Süren dolduğu için o sıran geçti.
panel-bank-ends = ⏳ Oynamazsan koltuğun { $ends } gider.
panel-seat-back = Koltuğuna geri döndün.
panel-vote-withdrawn = Oynamaya devam ettiğin için durdurma yönünde verdiğin oy geri çekildi.
done-joined = Masaya oturdun.
done-asked = Bir süre önce katılanlara hâlâ burada olup olmadıklarını sordum. Yanıt verdiklerinde oyun başlar.
done-left = Masadan ayrıldın.
done-voted = Durdurmak için verdiğin oy sayıldı. Oynayan herkesin oy vermesi gerekiyor. Hamle yaparsan verdiğin oy geri çekilir.
done-removed = O oyuncu koltuğunu kaybetti.

## Pings

ping-turn = { $title } oyununda sıra sende.
ping-reminder = { $title } oyununda sıra hâlâ sende ve yalnızca birkaç saatin kaldı.
ping-invited = { $count ->
    [1] { $name } seni { $title } oyununa davet ediyor. Oturmak için **Katıl** düğmesine bas.
   *[other] { $name } sizi { $title } oyununa davet ediyor. Oturmak için **Katıl** düğmesine basın.
}
ping-rematch = { $count ->
    [one] { $name }, { $title } oyununda rövanş istiyor. Kabul etmek için **Katıl** düğmesine bas.
   *[other] { $name }, { $title } oyununda rövanş istiyor. Kabul etmek için **Katıl** düğmesine basın.
}
ping-can-begin = { $count ->
    [one] { $title } için yeterli oyuncu var. **Başlat** düğmesine bas.
   *[other] { $title } için yeterli oyuncu var. **Başlat** düğmesine basın.
}
ping-still-there = { $count ->
    [1] { $title } başlamak üzere. Hâlâ burada mısın? Oynamak için **Katıl** düğmesine bas.
   *[other] { $title } başlamak üzere. Hâlâ burada mısınız? Oynamak için **Katıl** düğmesine basın.
}

## The ending

verdict-win = 🏆 **{ $name } kazandı!**
verdict-forfeit = 🏆 Masada başka kimse kalmadığı için **{ $name } kazandı**.
verdict-shared = 🏆 **{ $names } galibiyeti paylaştı!**
verdict-draw = 🤝 **Oyun berabere bitti.**
void-stopped = **Bir moderatör durdurduğu için bu oyun geçersiz sayıldı.**
void-voted = **Oyuncular durdurmakta anlaştığı için bu oyun geçersiz sayıldı.**
void-stopped-alone = **{ $name } durdurduğu için bu oyun geçersiz sayıldı.**
void-deserted = **Oynayan insan kalmadığı için bu oyun geçersiz sayıldı.**
void-idle = **30 gün boyunca hamle yapılmadığı için bu oyun geçersiz sayıldı.**
void-no_channel = **Kanalı silindiği için bu oyun geçersiz sayıldı.**
void-unreachable = **Oyuncuları bir hafta boyunca erişemediği için bu oyun geçersiz sayıldı.**
void-called_off = **Turnuva tarafından iptal edildiği için bu oyun geçersiz sayıldı.**
void-dealt_again = **Bu oyun yedekten geri yüklendiği için turnuva onu yeni bir alt başlıkta baştan başlatıyor.**
void-practice_ended = **Antrenman bitti. Yine beklerim!**
void-practice-idle = **Hamle süresi dolduğu için bu antrenman sona erdi.**
ending-rating = reyting { $rating } ({ $gain })
ending-seat-unrated = derecesiz (hamle yapmadı)
ending-provisional = ? işareti, yeni bir oyuncunun geçici reytingini gösterir.
unrated-computers = Bilgisayarlı oyunlar ayrı sayılır ve reytingi etkilemez.
unrated-friendly = Dostluk maçları ayrı sayılır ve reytingi etkilemez.
unrated-restored = Bu oyun yedekten geri yüklendiği için reytingi etkilemiyor.
unrated-too_short = Bu oyun herkese sıra gelmeden bittiği için sayılmıyor.
unrated-unplayed = Kendi hamlesini yapan kişi sayısı ikiden az olduğu için bu oyun reytingi etkilemiyor.
unrated-practice = Antrenmanlar sayılmaz.
ending-rematch-button = Rövanş
ending-review-button = Analiz
ending-replay-button = Tekrarı izle

## DMs

dm-heading = **{ $title }** · **{ $server }** sunucusu, { $channel }
dm-heading-no-server = **{ $title }** · { $channel }
dm-back-button = Masaya dön
dm-departure-left = Bu oyundan ayrıldın.
dm-departure-timed_out = Süren çok fazla kez dolduğu için koltuğunu kaybettin.
dm-departure-empty-bank = Süre bankan tükendiği için koltuğunu kaybettin.
dm-departure-removed = Bir moderatör seni bu oyundan çıkardı.
dm-departure-unknown = Bu oyunda artık koltuğun yoktu.

## Refusals

refusal-no-table = Bu kanalda oyun yok. `/play` sana masa bulur, `/{ $game } start` yeni masa açar, `/games` ise masalarını listeler.
refusal-other-game = Bu kanalda { $title } oynanıyor, komutları da `/{ $game }` ile başlıyor.
refusal-channel_busy = Bu kanalda zaten bir { $title } oyunu var. `/{ $game } { $table }` ile onu buraya getirebilirsin.
refusal-server_full = Bu sunucu açık masa sınırına ulaştı ({ $limit }). Birinin bitmesini bekle.
refusal-too_many_tables = Burada kişi başına masa sınırına ulaştın ({ $limit }). Önce birini bitir ya da birinden ayrıl.
refusal-too_fast = Bir dakikada açılabilecek masa sınırına ulaştın ({ $limit }). Birazdan yeniden dene.
refusal-too_many_seats = { $title } oyununda bu kadar koltuk yok (en fazla { $limit }). Daha az kişi davet et ya da daha az bilgisayar ekle.
refusal-over = O oyun bitti. `/{ $game } start` ile yenisini açabilirsin.
refusal-gone = Bu düğme artık var olmayan bir masaya ait. Masalarını `/games` ile görebilirsin.
refusal-unreadable = O oyunu artık okuyamadığım için bir kenara kaldırdım. Yenisini açabilirsin.
refusal-begun = Bu oyun başladığı için koltuklar artık değişmez. İzleyebilir ya da `/play` ile başka bir masa bulabilirsin.
refusal-not_begun = Bu oyun henüz başlamadı. Herkes katılınca **Başlat** düğmesine bas.
refusal-not_over = O oyun bitmediği için sırları hâlâ gizli.
refusal-already_seated = Zaten masadasın. Herkes katılınca **Başlat** düğmesine bas.
refusal-already_playing = Bu oyun zaten başladı, sen de oyundasın.
refusal-table_full = Tüm koltuklar dolu ya da ayrılmış. İzleyebilir ya da `/play` ile başka bir masa bulabilirsin.
refusal-no_room_for_computer = Masan dolu, bilgisayara yer yok. **Başlat** düğmesine bas.
refusal-seats_held = Tüm koltuklar dolu ya da ayrılmış. Bilgisayara yer açmak için **Seçenekler** düğmesine basıp bir oyuncuyu çıkar.
refusal-too_few = { $title } için en az { $limit } oyuncu gerekiyor. Bir arkadaşını bekle ya da kurucudan **Bilgisayar ekle** düğmesine basmasını iste.
refusal-too_few_for_host = { $title } için en az { $limit } oyuncu gerekiyor. Bir arkadaşını bekle ya da **Bilgisayar ekle** düğmesine bas.
refusal-no_computer = Bu masada çıkarılacak bilgisayar yok.
refusal-join_first = Burada koltuğun yok. Önce **Katıl** düğmesine bas.
refusal-no_seat_to_leave = Burada bırakabileceğin bir koltuğun yok.
refusal-accept_first = Sana bir koltuk ayrıldı. Önce **Katıl** düğmesine basıp otur.
refusal-watching = Bu oyunda oynamıyorsun. İzleyebilir, bir sonrakine katılabilirsin.
refusal-gave_up = Bu oyunda artık koltuğun yok. Bir sonrakine katılabilirsin.
refusal-can_return = Koltuğunu bir kereliğine geri alabilirsin: masada **Koltuğuma dön** düğmesine bas ya da orada `/{ $game } join` yaz.
refusal-not_seated = O kişi bu masada oturmuyor.
refusal-not_your_turn = Sıra sende değil, şu an { $name } oynuyor.
refusal-covered = Süren dolduğu için bu sefer senin yerine bilgisayar oynuyor. Sıra sana yeniden gelince sen oynayacaksın.
refusal-stale = Bu düğme eskidi, masada oyun ilerledi. En yenisini kullan.
refusal-host_closes = Bu lobiyi yalnızca kurucu ({ $name }) ya da bir moderatör kapatabilir. Diğer oyuncular **Ayrıl** düğmesiyle çıkabilir.
refusal-host_arranges = Yalnızca kurucu ({ $name }) bilgisayar ekleyebilir ya da bu lobiyi değiştirebilir.
refusal-barred = { $name } bu sunucuda dereceli oyunlardan men edildi, yalnızca dostluk maçları ve bilgisayarlı oyunlar oynayabilir. Gerekçesi `/referee log` ile görülebilir.
refusal-clock_needed = Yalnızca dostluk maçları süresiz olabilir.
refusal-moderators-only = Bir oyuncuyu yalnızca Mesajları Yönet izni olanlar çıkarabilir.
refusal-players_cannot_remove = Oyuncu olarak başladığın bir oyunda, koltuğunu bıraksan bile yalnızca oyuncusun. Bunu başka bir moderatör yapmalı. Masada olmayan bir oyuncu, iki sırasını kaçırınca koltuğunu kaybeder.
refusal-cannot_void_own_game = Bu, senin de oynadığın bir oyunu iptal eder. O yüzden başka bir moderatör yapmalı.
refusal-already_voted = Durdurmak için zaten oy verdin. Oynayan herkesin oy vermesi gerekiyor.
refusal-no_hints = İpuçları dostluk maçlarında ve masada başka insan olmayan oyunlarda verilir. `/help` yazıp **Antrenman** düğmesini dene.
refusal-not_in_that_game = Bunu yalnızca o oyunun oyuncuları yapabilir. `/{ $game } start` ile yenisini açabilirsin.
refusal-too_busy_to_think = Şu an bunu düşünemeyecek kadar yoğunum. Birazdan yeniden dene.
refusal-no-bots = Botlar masaya oturamaz. Bilgisayar eklemek için `computers` seçeneğini kullan.
refusal-invite-in-dm = Bu DM'yi başka kimse göremez. Arkadaşlarınla oynamak için bir sunucuda oyun aç.
refusal-managers-only = Bunu yalnızca Sunucuyu Yönet izni olanlar değiştirebilir.
refusal-servers-only = Bu yalnızca bir sunucuda çalışır, DM’de çalışmaz.

## Where a table cannot open

place-missing-permissions = { $count ->
    [one] Bu kanalda { $permissions } iznine ihtiyacım var. Bir sunucu yöneticisi bana bu izni verebilir.
   *[other] Bu kanalda { $permissions } izinlerine ihtiyacım var. Bir sunucu yöneticisi bana bu izinleri verebilir.
}
permission-view_channel = Kanalı Görüntüle
permission-attach_files = Dosya Ekle
permission-send_messages = Mesaj Gönder
permission-send_messages_in_threads = Alt Başlıklarda Mesaj Gönder
permission-create_public_threads = Herkese Açık Alt Başlık Oluştur
permission-connect = Bağlan
place-not-invited = Komutlarım burada ama ben yokum, bu yüzden bir oyunu yürütemem. Bir sunucu yöneticisi [beni davet edebilir](<{ $link }>).
place-locked-thread = Bu alt başlık kilitli, burada kimse oynayamaz. Kilidini aç ya da oyunu başka bir yerde başlat.
place-private-thread = Bu özel alt başlığın üyesi değilim, bu yüzden bir oyunu yürütemem. Beni eklemek için buraya { $bot } yazıp etiketle, sonra yeniden dene.

## When something goes wrong

reply-hold-on = ⏳ Bu her zamankinden biraz uzun sürüyor. Az bekle…
reply-done = İşte burada.
error-restarting = Yeniden başlatılıyorum, hiçbir oyun kaybolmayacak. Lütfen birazdan yeniden dene.
error-unknown-control = Bu düğme artık çalışmıyor. Neler yapabileceğini görmek için `/help` yaz.
error-not-saved = Bunu kaydedemedim, o yüzden hiçbir şey değişmedi. Lütfen birazdan yeniden dene.
error-not-sent = Discord yanıtımı kabul etmedi. Bu bir hamleyse yeniden denemeden önce masaya bak.
error-outdated-command = Bu komut değişti. Discord'un sunduğu listeden seçerek yeniden yaz.
error-broken = Bende bir şeyler ters gitti. Oyunun güvende, lütfen yeniden dene.

## /play

command-play = Bir masa ve birlikte oynayacak kişiler bul
play-option-game = Hangi oyun (seçmezsen oyuncu bekleyen hangisiyse)
play-seated = **{ $title }** masasına oturdun: { $channel }
play-rated = dereceli
play-waiting = { $count } oyuncu daha bekleniyor. Oyun başlamaya hazır olunca seni etiketlerim.
play-waiting-pinged = { $count } oyuncu daha bekleniyor.
play-meanwhile = Beklerken oyna, koltuğun sende kalır:
play-can-begin = Yeterli oyuncu var. Masadaki **Başlat** düğmesine bas.
play-begun = Oyun başladı.
play-puzzle-button = Bulmaca
play-computer-button = Bilgisayar
play-leave-button = Ayrıl
play-live-button = Canlı oyuna geç
play-also-waiting = { $name } zaten { $title } oynamak için bekliyor: { $channel } ({ $pace }).
play-switch-button = O masaya geç
play-computer-in-dm = Burada ikinci bir masa açamıyorum. Beklerken bilgisayarla oynamak için bana DM'den `/play` yaz. Koltuğun sende kalır.
play-in-dm = DM'de bilgisayarlara karşı oynarsın. Oyuncu bulmak için bir sunucuda `/play` yaz.

## /help

help-play = **Yeni misin?** `/play` sana masa bulur.
help-play-button = Oyna
help-other-ways = **Antrenman** kolay bilgisayarlar ve ipuçları sunar. `/{ $game } start` ile masayı dilediğin gibi kurarsın.
help-start-in-dm = Burada kolay seviyedeki bilgisayarlara karşı, ipuçlarıyla **Antrenman** yap ya da `/{ $game } start` yazıp daha zorlu rakiplerle oyna.
help-more = Ayrıca: `/daily`, `/games`, `/tournament`, `/standings`, `/profile`, `/history`, `/replay`, `/settings` ve `/forget-me`
help-more-in-dm = Ayrıca: `/daily`, `/games`, `/settings` ve `/forget-me`
help-screen-reader = Ekran okuyucu mu? Metin modu: `/settings`
help-commands-button = Komutlar
help-practice-button = Antrenman
help-rules-button = Tüm kurallar
help-other-button = { $title } nasıl oynanır?
help-privacy-button = Gizlilik ve iletişim
help-policy-button = Gizlilik politikası
help-privacy-heading = Gizliliğin
help-privacy =
    Discord kimliğini (ID), görünen adını, dilini ve ayarlarını, ayrıca oyunlarını, bulmacalarını ve reytinglerini saklıyorum. Mesajlarını okuyamam, Discord dışında hiçbir yere de bir şey göndermem.
    Bir sunucunun verileri, ben oradan ayrıldıktan 30 gün sonra silinir. `/forget-me` seninkileri hemen, her yerden siler.
help-contact = Verilerinle ilgili soru sormak ya da bir sorun bildirmek için bu botu işleten kişiye ulaş: { $contact }

## /settings

settings-dms-on = **DM'lerin açık.** Her oyunda, yalnızca senin görebileceklerini sana gönderiyorum.
settings-dms-off = **DM'lerin kapalı.** Bunun yerine masada { $buttons } düğmesine bas.
settings-dms-turn-on = DM'leri aç
settings-dms-turn-off = DM'leri kapat
settings-text-on = **Metin modu açık.** Sıran ve bulmacaların resim yerine yazıyla gelir.
settings-text-off = **Metin modu kapalı.** Bu mod, sıranı ve bulmacalarını ekran okuyucu için yazıya döker.
settings-text-turn-on = Metin modunu aç
settings-text-turn-off = Metin modunu kapat
settings-own-language = Dilim: { $language }
settings-own-language-automatic = Dilim: Discord'dakiyle aynı
settings-server = Bu sunucu **{ $season }. sezonda**. Varsayılan temposu: **{ $pace }**.
settings-pace = Varsayılan tempo: { $pace }
settings-server-language = Masaların dili: { $language }
settings-server-language-automatic = Masaların dili: masayı açanın dili
settings-for-managers = Bunları Sunucuyu Yönet izni olanlar değiştirebilir.
settings-server-button = Sunucu ayarları
settings-season-button = Yeni sezon başlat
season-confirm = Sezon { $season } başlasın mı? Herkesin reytingi ve istatistikleri sıfırlanır, ben de bunu bu kanalda duyururum. Eski sıralama `/standings` ile yine görülebilir.
season-start-button = { $season }. sezonu başlat
season-begun = 🏁 **Sezon { $season } başladı!** Reytingler ve istatistikler sıfırlandı. Önceki sezonlar `/standings` ve `/profile` ile yine görülebilir.
season-champions =
    { $count ->
        [1] 👑 { $season }. sezonun { $title } şampiyonu: { $names }.
       *[other] 👑 { $season }. sezonun { $title } şampiyonları: { $names }.
    }
season-champions-many = 👑 { $season }. sezonda { $title } birinciliğini { $count } oyuncu paylaşıyor.
cancel-button = Vazgeç
default-rules-button = Özel kurallar
quartets-default-open_log-on = { $title } oyununda açık geçmiş varsayılan olarak **etkin**.
quartets-default-open_log-off = { $title } oyununda açık geçmiş varsayılan olarak **devre dışı**.
befour-default-tiebreak-on = { $title } oyununda eşitlik bozma varsayılan olarak **etkin**.
befour-default-tiebreak-off = { $title } oyununda eşitlik bozma varsayılan olarak **devre dışı**.
default-rules-about = Yeni lobiler bu kurallarla açılır. Kurucu yine de farklı bir seçim yapabilir. Turnuvalar da bunları kullanır ama turnuvalarda eşitlik bozma hep etkindir.
champion-role-button = Şampiyon rolü
champion-role-menu = Şampiyon için bir rol seç
champion-role-clear-button = Rol verilmesin
champion-role-none = Şampiyona rol vermiyorum.
champion-role = Son şampiyonun rolü: { $role }.
champion-role-about = Seçtiğin rol, sezon bitince her oyunun şampiyonuna, turnuva bitince de kazanana verilir. Rolü daha önce verdiğim kişilerden geri alırım.
champion-role-unknown = O rolü göremiyorum. Silinmiş olabilir ya da ben bu sunucunun üyesi olmayabilirim.
champion-role-not-givable = { $role } rolünün kimde olacağına Discord karar verdiği için onu veremem. Başka bir rol seç.
champion-role-has-permissions = İzinleri olduğu sürece { $role } rolünü vermem. İzinlerini kaldır ya da hiç izni olmayan bir rol seç.
champion-role-has-overwrites = Bir kanalda ona özel izinler ayarlı olduğu sürece { $role } rolünü vermem. O izinleri kaldır ya da başka bir rol seç.
champion-role-not-yours = { $role } rolünü kendin de veremezdin. Bunun için Rolleri Yönet iznin ve ondan üstte bir rolün olmalı.
champion-role-needs-permission = **Rolleri Yönet** izni olmadan { $role } rolünü veremem ve geri alamam. Sunucu Ayarları'ndaki Roller bölümünden bu izni benim rolüm için aç.
champion-role-above-bot = Kendi rolüm ondan üstte olmadıkça { $role } rolünü veremem ve geri alamam. Sunucu Ayarları'ndaki Roller bölümünde rolümü yukarı sürükle.

## The server's time zone

zone-option = Yöneticiler için: bu sunucunun saat dilimi. Bir şehir, ülke ya da saat dilimi yaz
zone-button = Saat dilimi
zone-is = Bu sunucu **{ $zone }** saatini kullanıyor. Orada şu an: **{ $time }**.
zone-none = Bu sunucunun henüz saat dilimi yok.
zone-about = Bunu organizatörlerin yazdığı saatleri anlamak için ve belirli bir saatte olan her şeyde kullanırım. Duyurulmuş turnuvaların zamanı değişmez.
zone-how = Saati seninkiyle aynı olan bir şehir seç. Başka bir şehir için `/settings` komutunun `timezone` seçeneğine adını yaz.
zone-menu = Saat dilimindeki bir şehri seç
zone-choice = { $zone } · { $time }
zone-which = **{ $typed }** derken hangisini kastettin? Henüz hiçbir şey değişmedi.
zone-unknown = **{ $typed }** için bir saat dilimi bulamadım. Ülkeni ya da en yakın büyük şehri dene.
zone-back-button = Geri

## Either game

computer-for = 🤖 Bilgisayar ({ $name } yerine)
departure-left = { $name } oyundan ayrıldı.
departure-timed_out = { $name } süresini aştı ve koltuğunu kaybetti.
departure-removed = { $name }, bir moderatör tarafından çıkarıldı.
departure-unknown = { $name } oyunu tamamlamadı.
given-up-cannot-win = Koltuğunu bırakan ya da kaybeden oyuncu kazanamaz.
move-after-the-end = Bu oyun zaten bitti.

## Color Quartets: the cards

quartets-color-red = kırmızı
quartets-color-orange = turuncu
quartets-color-yellow = sarı
quartets-color-green = yeşil
quartets-color-blue = mavi
quartets-color-purple = mor
quartets-color-pink = pembe
quartets-color-brown = kahverengi
quartets-drawing-red = elma
quartets-drawing-orange = havuç
quartets-drawing-yellow = yıldız
quartets-drawing-green = kurbağa
quartets-drawing-blue = balina
quartets-drawing-purple = üzüm
quartets-drawing-pink = domuz
quartets-drawing-brown = ayı
quartets-spellings-red = kırmızıyı, kırmızın, kırmızılar, kırmızıları, kırmızılarını, kızıl, elmayı, elman, elmalar, elmaları
quartets-spellings-orange = turuncuyu, turuncun, turuncular, turuncuları, turuncularını, portakal rengi, portakal, kavuniçi, oranj, havucu, havucun, havuçlar, havuçları
quartets-spellings-yellow = sarıyı, sarın, sarılar, sarıları, sarılarını, yıldızı, yıldızın, yıldızlar, yıldızları
quartets-spellings-green = yeşili, yeşilin, yeşiller, yeşilleri, yeşillerini, kurbağayı, kurbağan, kurbağalar, kurbağaları
quartets-spellings-blue = maviyi, mavin, maviler, mavileri, mavilerini, lacivert, balinayı, balinan, balinalar, balinaları
quartets-spellings-purple = moru, morun, morlar, morları, morlarını, eflatun, lila, üzümü, üzümün, üzümler, üzümleri
quartets-spellings-pink = pembeyi, pemben, pembeler, pembeleri, pembelerini, penbe, domuzu, domuzun, domuzlar, domuzları, domuzcuk
quartets-spellings-brown = kahverengiyi, kahverengini, kahverengin, kahverengiler, kahverengileri, kahverengilerini, kahve rengi, kahve, ayıyı, ayın, ayılar, ayıları, ayıcık
quartets-cards = { $count } { $card }
quartets-no-cards = kart yok

## Color Quartets: how to play

quartets-pitch = Renk sor, kimde ne olduğunu aklında tut, dörtlüleri topla.
quartets-rules =
    Bir rengin dört kartını da topla. En çok dörtlüsü olan kazanır!
    1. Sıra sendeyken bir oyuncu seç ve ona, sende olan bir rengi sor.
    2. Onda varsa hepsini alırsın ve yeniden sorarsın.
    3. Yoksa bir kart çekersin. Sorduğun renk gelirse yeniden sorarsın, gelmezse sıran biter.
    4. Aynı renkten dört kart masaya açılır. Sekiz dörtlü de açılınca oyun biter.
    -# Başkalarının ne sorduğuna kulak ver: ellerinde ne olduğunu anlarsın. 3–6 oyuncu için.
quartets-coaching = Bir rengin dört kartını da topla. Önce bir oyuncuya, sonra sende olan bir renge bas. Onda varsa alırsın ve yeniden oynarsın. **İpucu** sana bir hamle önerir.
quartets-rule-open_log = Özel kural: açık geçmiş. **Geçmiş** düğmesi şimdiye kadarki tüm soruları gösterir.

## Color Quartets: the moves

quartets-asked-got = { $name } sordu: “{ $asked }, { $card } var mı?” Var, { $count } kart aldı.
quartets-asked-drew = { $name } sordu: “{ $asked }, { $card } var mı?” Yok, kart çekti.
quartets-asked-lucky = { $name } sordu: “{ $asked }, { $card } var mı?” Yok, ama desteden o renk geldi. Ne şans!
quartets-asked-no = { $name } sordu: “{ $asked }, { $card } var mı?” Yok.
quartets-laid = { $name }, { $card } dörtlüyü açtı!
quartets-refilled = { $name }, kartı kalmadığı için bir kart çekti.
quartets-passed = { $name } soracak kimse bulamadı.
quartets-you-asked-got = { $asked } sana { $count } { $card } verdi.
quartets-you-asked-drew = { $asked } “Bende { $card } yok” dedi. Desteden { $drawn } çektin.
quartets-you-asked-lucky = { $asked } “Bende { $card } yok” dedi ama desteden o rengi çektin. Ne şans!
quartets-you-asked-no = { $asked } “Bende { $card } yok” dedi, deste de boş.
quartets-you-laid = { $card } dörtlüyü açtın!
quartets-you-refilled = Elin boş olduğu için desteden { $drawn } çektin.
quartets-you-passed = Soracağın kimse yoktu.
quartets-your-hand = Elin: { $cards }.
quartets-no-more-turns = Elin de deste de boş, artık sana sıra gelmeyecek. Dörtlülerin yine de sayılır.
quartets-all-laid = Sekiz dörtlünün hepsi açıldı.
quartets-out-of-asks = Oyun { $limit } sorudan sonra bittiği için sonucu masadaki dörtlüler belirliyor.
quartets-showdown = { $count ->
    [0] { $name } hiç dörtlü açmadı.
   *[other] { $name }, { $count } dörtlü açtı: { $emoji }
}
quartets-showdown-holding = { $count ->
    [0] { $name } hiç dörtlü açmadı. Elindekiler: { $cards }.
   *[other] { $name }, { $count } dörtlü açtı { $emoji }. Elindekiler: { $cards }.
}

## Color Quartets: refusals

quartets-no-such-player = Kimi kastettiğini anlayamadım. Sorabileceklerin: { $players }.
quartets-several-players = Bu ad birden fazla oyuncuya uyuyor. Koltuk numarasını kullan: { $players }.
quartets-asked-self = Kendine soramazsın. Sorabileceklerin: { $players }.
quartets-empty-handed = O oyuncunun kartı yok. Sorabileceklerin: { $players }.
quartets-no-such-color = Bu rengi bilmiyorum. Sorabileceğin renkler: { $cards }.
quartets-several-colors = Her seferinde tek bir renk sor: { $cards }.
quartets-color-not-held = Yalnızca elinde olan bir rengi sorabilirsin: { $cards }.

## Color Quartets: hints

quartets-hint-completes = Şimdiye kadarki sorulardan belli: { $name }, { $card } dörtlünün kalanını elinde tutuyor.
quartets-hint-sure = Şimdiye kadarki sorulardan belli: { $name } adlı oyuncuda { $card } var. Alırsın ve yeniden oynarsın.
quartets-hint-only-ask = Elinde yalnızca { $card } var, sorabileceğin tek oyuncu da { $name }.
quartets-hint-probable = Şimdiye kadarki sorulara bakılırsa { $name } adlı oyuncuda büyük olasılıkla { $card } var.
quartets-hint-draws = { $name } adlı oyuncuda { $card } yok, yani bu soru sana desteden bir kart getirir.
quartets-hint-already-known = Sende { $card } olduğunu herkes biliyor. { $name } adlı oyuncuya bunu sorarsan yeni bir rengini ele vermezsin.
quartets-hint-likeliest = Diğerleri arasında, elinde { $card } olma ihtimali en yüksek oyuncu { $name }.
quartets-hint-small-risk = { $name } adlı oyuncuya { $card } sorarsan yalnızca bir kartı riske atarsın, daha çok biriktirdiğin rengi de belli etmezsin.
quartets-hint-best-tried = Emin olamam ama en iyi hamlen { $name } adlı oyuncuya { $card } sormak gibi görünüyor.

## Color Quartets: the review

quartets-review-heading = Oyununun analizi
quartets-review-moment = **Hamle { $number }:** “{ $asked }, { $askedCard } var mı?” diye sordun. “{ $name }, { $card } var mı?” daha iyi olurdu.
quartets-lesson-completes = Önceki sorulardan anlayabilirdin: { $name }, { $card } dörtlünün kalanını elinde tutuyordu.
quartets-lesson-sure = Önceki sorulardan anlayabilirdin: { $name } adlı oyuncuda { $card } vardı.
quartets-lesson-had-none = Önceki sorulardan anlayabilirdin: { $asked } adlı oyuncuda { $askedCard } yoktu.
quartets-lesson-likelier = Önceki sorulardan anlayabilirdin: bu soruyla kart alma ihtimalin çok daha yüksekti.
quartets-lesson-gave-away = Sende { $card } olduğunu herkes zaten biliyordu. { $askedCard } sorunca o rengin de sende olduğunu belli ettin.
quartets-review-none-missed = İyi oynadın! Belirgin bir hata bulamadım.
quartets-review-no-asks = Bu oyunda hiç kart sormadığın için analiz edilecek bir şey yok.
quartets-review-note = Yalnızca bilebileceklerine göre değerlendirildi.

## BeFOUR You Know: the tokens

befour-token-red = kırmızı
befour-token-yellow = sarı
befour-token-green = yeşil
befour-token-blue = mavi
befour-token-wild = joker

## BeFOUR You Know: how to play

befour-pitch = Dört taş dizme oyunu, ama senin rengini kimse bilmiyor.
befour-rules =
    Gizli bir rengin var. O renkten dört taşı art arda diz, rengini de kimseye belli etme!
    1. Sıra sendeyken torbadan bir taş çekilir. Herhangi bir renk gelebilir.
    2. Taşı istediğin boş kareye koy: kendi dizini kur, başkasınınkini boz ya da blöf yap.
    3. 🌈 Joker her rengin yerine geçer.
    4. Aynı renkten dört taş art arda gelince (yatay, dikey ya da çapraz), diziyi kim tamamlamış olursa olsun o rengin sahibi kazanır.
    -# Artık hiçbir dizi yapılamıyorsa oyun berabere biter. 2–4 oyuncu için.
befour-coaching = Gizli renginden dört taş art arda gelince kazanırsın. Kendi taşlarını bir araya, diğerlerini birbirinden uzağa koy. Önce bir sütuna, sonra bir kareye bas. **İpucu** sana bir hamle önerir.
befour-rule-tiebreak = Özel kural: eşitlik bozma. Beraberlik yerine en çok üçlü dizisi olan kazanır.

## BeFOUR You Know: the moves

befour-placed = { $name }, { $square } karesine { $token } koydu.
befour-you-placed = { $square } karesine { $token } koydun.
befour-row = Böylece { $start }–{ $end } arasında { $count } { $color } dizildi!
befour-row-of = Böylece { $start }–{ $end } arasında { $count } { $color } dizildi. Bu rengin sahibi: { $name }!
befour-row-nobodys = Böylece { $start }–{ $end } arasında { $count } { $color } dizildi ama bu rengin sahibi yok.
befour-your-color = Gizli rengin: { $color }.
befour-no-row-left = Artık dörtlü dizi yapılamıyor.
befour-own-row-first = Bir joker birden fazla oyuncunun dizisini tamamlarsa öncelik onu koyanın dizisindedir.
befour-threes-decide = Sonucu eşitlik bozma belirliyor: en çok üçlü dizisi olan kazanır.
befour-showdown = { $name }: { $color }.
befour-showdown-threes = { $name }: { $color }, { $count } üçlü dizi.

## BeFOUR You Know: refusals

befour-no-such-square = Kare, a–h arası bir sütun ve 1–8 arası bir satırla yazılır, örneğin `{ $square }`.
befour-square-taken = O kare dolu. Boş bir kare seç, örneğin `{ $square }`.

## BeFOUR You Know: hints

befour-hint-wins = Bu taşı { $square } karesine koyarsan senin renginden dört taş dizilir ve kazanırsın.
befour-hint-only-square = Boş kalan tek kare { $square }.
befour-hint-makes-three = Bu taşı { $square } karesine koyarsan bir üçlü dizin olur, bu da eşitlik bozmada sayılır.
befour-hint-builds = Bu taşı { $square } karesine koyarsan dizin için gereken 4 taştan { $count } tanesi hazır olur.
befour-hint-blocks = Bu taş { $square } karesinde, 4 taşından { $count } tanesi hazır olan bir { $color } diziyi keser. Bu, başka bir oyuncunun rengi olabilir.
befour-hint-blocks-rival = Bu taş { $square } karesinde, 4 taşından { $count } tanesi hazır olan bir { $color } diziyi keser. Bu rengin sahibi büyük olasılıkla { $name }.
befour-hint-bluffs = Bu taşın rengi büyük olasılıkla sahipsiz. { $square } karesinde bir { $color } dizi kurarsan başka bir oyuncu kanıp onu kesmeye çalışabilir.
befour-hint-harmless = Bu taş { $square } karesinde, başladığın hiçbir diziye engel olmaz.
befour-hint-best-tried = Tüm boş kareleri tarttım, rengin için en iyisi { $square } çıktı.

## BeFOUR You Know: the review

befour-review-heading = Renkleri tahmin etmek ne kadar kolaydı?
befour-review-seat = { $name }: { $color }. İzleyen birinin bunu tahmin etme ihtimali ortalama %{ $percent } oldu.
befour-review-button = Blöf
befour-review-bluffer = 🎭 En iyi blöfü **{ $name }** yaptı.
befour-review-note = Yalnızca herkesin görebildiklerine göre değerlendirildi. Rastgele bir tahmin dörtte bir ihtimalle tutar.
befour-review-covered = Bilgisayarın başkasının yerine yaptığı hamleler hesaba katılmadı.

## BeFOUR You Know: a move in a player's own review

befour-moment = **Hamle { $number }:** { $made } karesine { $token } koydun ama { $better } daha iyiydi.
befour-lesson-wins = { $better } karesine koysaydın dört taşı dizip oyunu kazanırdın.
befour-lesson-finished-row = Dört { $color } taşın dizisini tamamladın ama bu senin rengin değildi.
befour-lesson-spoiled-three = Dördü tamamlamana tek taş kalmıştı ama kendi önünü kestin.
befour-lesson-left-three = Bir { $color } dizinin tamamlanmasına tek taş kalmıştı, { $better } karesine koysaydın önünü keserdin.
befour-lesson-two-ways = { $better } karesine koysaydın dördü tamamlamana tek taş kalırdı, üstelik birden fazla kareden kazanabilirdin.
befour-lesson-gave-three = Hamlenden sonra bir { $color } dizinin tamamlanmasına tek taş kaldı.
befour-lesson-makes-three = { $better } karesine koysaydın dördü tamamlamana tek taş kalırdı.
befour-lesson-scores = { $better } karesine koysaydın eşitlik bozmada sayılan bir üçlü dizi yapardın.
befour-lesson-gave-score = { $color } için bir üçlü dizi yaptın, bu da eşitlik bozmada sayılır.
befour-lesson-spoiled-two = Bir dizi için iki taşın hazırdı ama kendi önünü kestin.
befour-lesson-left-two = Bir { $color } dizinin dört taşından ikisi hazırdı, { $better } karesine koysaydın önünü keserdin.
befour-lesson-makes-two = { $better } karesine koysaydın bir dizi için iki taşın hazır olurdu.
befour-lesson-gave-two = Bir { $color } diziye dört taşından ikincisini verdin.
befour-lesson-none = Tek ve basit bir nedeni yok ama { $better } karesinde şansın daha yüksekti.
befour-lesson-maybe-rival = Bu, başka bir oyuncunun rengi olabilirdi.
befour-moment-board = Rengin: { $color }. Hamlenden önce tahta böyleydi:
befour-moment-note = Yalnızca bilebileceklerine göre değerlendirildi.
befour-moment-none = İyi oynadın! Hamlelerinde belirgin bir hata bulamadım.
befour-moment-button = Hamle { $number }

## BeFOUR You Know in words

befour-words-row = Satır { $row }: { $squares }.
befour-words-square = { $square } { $token }
befour-words-empty-rows = { $count ->
    [one] Boş satır: { $rows }.
   *[other] Boş satırlar: { $rows }.
}
befour-words-empty = Tahta boş. Sütunları a ile h, satırları 1 ile 8 arasında.
befour-words-yours = { $color } (senin rengin)
befour-words-nobodys = { $color } (sahipsiz)
befour-words-any = herhangi bir renk
befour-words-threat = Dörde bir taş kaldı: { $color }, { $squares } karesinde.
befour-words-across = Yatay, { $start } ile { $end } arası: { $color } için 4 taştan { $count } tanesi tamam, eksik: { $free }.
befour-words-down = Dikey, { $start } ile { $end } arası: { $color } için 4 taştan { $count } tanesi tamam, eksik: { $free }.
befour-words-diagonal = Çapraz, { $start } ile { $end } arası: { $color } için 4 taştan { $count } tanesi tamam, eksik: { $free }.
befour-words-through = **{ $square } karesinden geçen açık diziler** (kare boş):
befour-words-through-token = **{ $square } karesinden geçen açık diziler** (karede { $token } var):
befour-words-untouched = { $count } dizide henüz taş yok.
befour-words-dead = Yok. Artık bu kareden geçen bir dörtlü dizi yapılamıyor.
befour-words-best = **En az iki taşı olan açık diziler**, en dolusundan başlayarak:
befour-words-no-best = Henüz hiçbir açık dizide iki taş yok.
befour-words-more = { $count } tane daha var. Bir karenin tüm dizilerini dinlemek için `/befour lines` komutuna o kareyi yaz.
befour-lines-button = Açık diziler
befour-lines-menu = Bir kareden geçen açık diziler

## Words in pictures

picture-alphabet = abcçdefgğhıijklmnoöprsştuüvyzÇĞİÖŞÜâ
picture-color-count = { $count } { $color }
picture-winner = Kazandı!
picture-shared-win = Ortak zafer!
picture-game-over = Oyun bitti

## Color Quartets: the table and the hand

picture-bank = Deste: { $count }
picture-ask = Sende { $color } var mı?
picture-lucky = Ne şans!
picture-no-cards = Kartı yok
picture-quartets = { $count } dörtlü
picture-goal = Aynı renkten dört kart topla!
picture-nobody-wins = Bu kez kazanan yok
picture-hand = Elinde { $count } kart var
picture-empty-hand = Elinde kart yok
picture-still-in = Hâlâ oyundasın!

## The rules posters

picture-ask-heading = Sor
picture-ask-step = Bir oyuncuya, sende olan bir rengi sor.
picture-yes-heading = Varsa
picture-yes-step = Hepsini alırsın ve yeniden sorarsın.
picture-no-heading = Yoksa
picture-no-step = Kart çek. O renk mi geldi? Yeniden sor!
picture-collect-heading = Dördünü topla
picture-collect-step = Dört kart bir dörtlü eder. En çok toplayan kazanır!
picture-quartets-tip = İyi dinle: her soru bir ipucu!
picture-secret-heading = Sır sakla
picture-secret-step = Renklerden biri senin. Kimseye söyleme!
picture-place-heading = Çek ve koy
picture-place-step = Ne çekersen çek, boş bir kareye koy.
picture-wild-heading = Jokerler
picture-wild-step = Gökkuşağı her rengin yerine geçer.
picture-row-heading = Dört taşı diz
picture-row-step = Kim koyarsa koysun, renk seninse kazanırsın!
picture-befour-tip = Yatay, dikey ya da çapraz diz. Blöf yap!

## BeFOUR You Know: the board, the secret color and the review's chart

picture-place = Bunu koy
picture-bag = Torba
picture-own-color = Senin rengin
picture-nobodys = sahipsiz
picture-draw = Berabere
picture-tiebreak = Eşitlik bozma: beraberlikte en çok üçlü dizi kazanır
picture-your-color = Şşş! Gizli rengin:
picture-four-wins = Dördünü diz, kazan!
picture-moment-token = Çektiğin
picture-moment-made = Oynadığın
picture-moment-better = Daha iyisi
picture-chart-title = Kim kendini ele verdi?
picture-chart-subtitle = İzleyen biri renkleri tahmin edebilir miydi?
picture-blind-guess = rastgele tahmin
picture-chart-start = başlangıç
picture-chart-end = { $number }. hamle
picture-percent = %{ $percent }
picture-average = ortalama
picture-best-bluffer = En iyi blöf!

## Alt text

alt-seat = Koltuk { $seat } { $name }.
alt-turn = Sıra: koltuk { $seat }.
alt-computers =
    { $count ->
        [one] Bilgisayarın oynadığı koltuk: { $seats }.
       *[other] Bilgisayarların oynadığı koltuklar: { $seats }.
    }
alt-winners =
    { $count ->
        [one] Oyun bitti. Kazanan koltuk: { $seats }.
       *[other] Oyun bitti. Kazanan koltuklar: { $seats }.
    }
alt-no-winner = Oyun bitti. Kazanan yok.
alt-table = Color Quartets masası.
alt-lit-seat = Seçilen: koltuk { $seat }.
alt-bank = Deste: { $count } kart.
alt-ask-got = Son soru: { $seat } numara, { $target } numaraya { $color } sordu ve { $count } kart aldı.
alt-ask-drew = Son soru: { $seat } numara, { $target } numaraya { $color } sordu, alamadı ve kart çekti.
alt-ask-lucky = Son soru: { $seat } numara, { $target } numaraya { $color } sordu, alamadı ama tam o rengi çekti.
alt-ask-no-bank = Son soru: { $seat } numara, { $target } numaraya { $color } sordu, alamadı; deste boştu.
alt-seat-cards = Koltuk { $seat } { $name }: { $count } kart; dörtlüler: yok.
alt-seat-quartets = Koltuk { $seat } { $name }: { $count } kart; dörtlüler: { $quartets }.
alt-open-hand = { $seat } numaranın eli: { $cards }.
alt-hand = Elin: { $cards }.
alt-cards = { $count } { $color } ({ $drawing })
alt-empty-hand = Elinde kart yok.
alt-quartets-replay = { $count } soruluk bir Color Quartets oyununun tekrarı, tüm eller açık.
alt-quartets-rules = Color Quartets nasıl oynanır? 1: Bir oyuncuya, sende olan bir rengi sor. 2: Onda varsa hepsini al ve yeniden sor. 3: Yoksa kart çek. Sorduğun renk gelirse yeniden sor. 4: Aynı renkten dört kart bir dörtlü eder. En çok dörtlüsü olan kazanır.
alt-quartets-banner = Color Quartets: elma, havuç, yıldız, kurbağa, balina, üzüm, domuz ve ayı resimli kartlar.
alt-board = BeFOUR You Know tahtası, sol üst a1, sağ alt h8.
alt-drawn = Çekilen taş: { $token }.
alt-last-move = Son hamle: { $seat } numara, { $square } karesine { $token } koydu.
alt-squares = { $token } olan kareler: { $squares }.
alt-bag = Torba: { $tokens }.
alt-nobodys = Sahipsiz: { $colors }.
alt-lit-column = Seçilen: sütun { $column }.
alt-tiebreak = Eşitlik bozma: en çok üçlü dizi.
alt-rows =
    { $count ->
        [one] Kazanan { $color } dizi: { $lines }.
       *[other] Kazanan { $color } diziler: { $lines }.
    }
alt-threes =
    { $count ->
        [one] Eşitliği { $color } şu üçlü diziyle bozdu: { $lines }.
       *[other] Eşitliği { $color } şu üçlü dizilerle bozdu: { $lines }.
    }
alt-seat-color = Koltuk { $seat } { $name }: { $color }.
alt-seat-threes = Koltuk { $seat } { $name }: { $color }, { $count } üçlü dizi.
alt-secret-red = Gizli rengin: kırmızı (kalp).
alt-secret-yellow = Gizli rengin: sarı (yıldız).
alt-secret-green = Gizli rengin: yeşil (yonca).
alt-secret-blue = Gizli rengin: mavi (elmas).
alt-befour-replay = { $count } hamlelik bir BeFOUR You Know oyununun tekrarı, tüm renkler açık.
alt-befour-rules = BeFOUR You Know nasıl oynanır? 1: Gizli bir rengin var. 2: Bir taş çek ve rengi ne olursa olsun istediğin boş kareye koy. 3: Gökkuşağı jokerdir, her rengin yerine geçer. 4: Senin renginden dört taş yatay, dikey ya da çapraz dizilirse, kim koymuş olursa olsun sen kazanırsın.
alt-befour-banner = BeFOUR You Know: kırmızı kalp, sarı yıldız, joker gökkuşağı, yeşil yonca ve mavi elmas.
alt-moment = Hamle { $number } öncesi. Rengin: { $color }. Çarpıyla işaretli { $made } karesine { $token } koydun. Daha iyisi: onay işaretli { $better }.
alt-chart = Bir izleyicinin renkleri doğru tahmin etme ihtimalini hamle hamle gösteren grafik.
alt-chart-seat = Koltuk { $seat } { $name }: { $color }, başta %{ $first }, sonda %{ $last }, ortalama %{ $mean }.
alt-best-bluffer = En iyi blöf: koltuk { $seat }.

## Tables in threads

threads-line-opening = { $name } bir alt başlıkta **{ $title }** masası açıyor…
threads-line-lobby = { $name } bir **{ $title }** masası açtı. Katılmak için: { $channel }
threads-line-rematch = { $name }, **{ $title }** oyununda rövanş istiyor: { $channel }
threads-line-practice = { $name }, **{ $title }** antrenmanı yapıyor: { $channel }
threads-line-playing = { $names }, **{ $title }** oynuyor: { $channel }
threads-line-closed = **{ $title }** lobisi oyun oynanmadan kapandı: { $channel }
threads-game-in = **{ $title }** · { $channel }
threads-your-table = Masan burada: { $channel }
threads-go-button = Masaya git
threads-ping-role = { $name }, { $title } için oyuncu arıyor: { $channel }

## Why no thread was made

threads-missing-permissions = { $count ->
    [one] Alt başlıklarda oyun açmak için bu kanalda { $permissions } iznine ihtiyacım var. Bir sunucu yöneticisi bana bu izni verebilir.
   *[other] Alt başlıklarda oyun açmak için bu kanalda { $permissions } izinlerine ihtiyacım var. Bir sunucu yöneticisi bana bu izinleri verebilir.
}
threads-none-here = Buradan alt başlık oluşturamıyorum. Oyununu bir metin kanalında aç.
threads-none-in-dm = Yenisini açmadan önce onu bitir ya da durdur.
threads-capped = Bu sunucu, Discord'un izin verdiği aktif alt başlık sınırına ulaştı. Birini kapat ya da oyununu başka bir kanalda aç.
threads-failed = Discord alt başlık oluşturmama izin vermedi. Yeniden dene ya da oyununu başka bir kanalda aç.

## /settings

threads-settings-button = Alt başlık ve etiket
threads-when-busy = Oyunlar, **kanal meşgulse** alt başlıkta açılır.
threads-always = **Her oyun** alt başlıkta açılır.
threads-when-busy-button = Yalnızca meşgulse
threads-always-button = Her oyuna alt başlık
threads-role-none = Yeni lobiler **hiçbir rolü** etiketlemez.
threads-role = Yeni lobiler { $role } rolünü on dakikada en fazla bir kez etiketler. Planlanan turnuvalar da bu rolü etiketler.
threads-role-unmentionable = Bu rolü henüz etiketleyemiyorum. Rolün ayarlarından **Herkese bu rolden @bahsetme yetkisi tanı** seçeneğini aç.
threads-role-everyone = Tüm sunucuyu asla etiketlemem. Oyunlardan haberdar olmak isteyenler için bir rol seç.
threads-role-menu = Yeni lobilerin etiketleyeceği rol
threads-role-clear-button = Rol etiketlenmesin
threads-back-button = Geri

## /games

command-games = Sıranın sende olduğu oyunlar, masaların, boş koltuklar ve izlenecek oyunlar
games-turn-heading = Sıra sende
games-invited-heading = Davetler
games-own-heading = Masaların
games-entered-heading = Turnuvaların
games-sign-ups-heading = Katılabileceğin turnuvalar
games-check-in = **Henüz yoklama vermedin.** Turnuva kartından yoklama vermezsen masaya oturamazsın.
games-watch-heading = İzleyebileceğin oyunlar
games-open-heading = Boş koltuklar
games-free-seats = { $count } koltuk boş
games-more-button = Daha fazla
games-none = Burada masan yok, boş koltuk da yok. `/play` ile bir masa açabilirsin.
games-none-in-dm = Hiçbir yerde masan yok. `/play` ile bir masa açabilirsin.

## Tournaments

command-tournament = En fazla 200 oyuncuyla tur tur oyunlar ve puan tablosu
command-tournament-create = Organizatörler için: bu kanalda bir turnuva aç
command-tournament-join = Bu kanaldaki turnuvaya sonraki turdan itibaren katıl
command-tournament-leave = Turnuvanın sonraki turlarından çekil
command-tournament-begin-round = Organizatörler için: ilk turu ya da sonraki turu şimdi başlat
command-tournament-scores = Masan, puanın ve diğer herkesin puanı
command-tournament-cancel = Organizatörler için: bu kanaldaki turnuvayı iptal et
command-tournament-finish = Organizatörler için: turnuvayı mevcut puanlarla şimdi bitir
command-tournament-remove = Organizatörler için: birini turnuvadan kalıcı olarak çıkar
tournament-option-reason = Herkesin okuyacağı gerekçe
tournament-option-game = Hangi oyun oynansın
tournament-option-rounds = Herkes kaç oyun oynasın

tournament-join-button = Katıl
tournament-leave-button = Ayrıl
tournament-begin-button = Başlat
tournament-scores-button = Puanlar
tournament-file-button = Puanları indir
tournament-file = { $number } numaralı turnuvanın puanları, hesap tablosu olarak ekte.
tournament-table-button = Masam
tournament-go-button = Masama git
tournament-cancel-button = İptal et
tournament-cancel-confirm-button = Turnuvayı iptal et
tournament-keep-button = Devam etsin
tournament-finish-confirm-button = Turnuvayı bitir
tournament-keep_out-confirm-button = Kalıcı olarak çıkar
tournament-stop-confirm-button = Oyunu durdur
tournament-remove-confirm-button = Koltuğunu al
tournament-refrain-button = Vazgeç

tournament-name = Turnuva { $number }
tournament-name-and-round = Turnuva { $number }, tur { $round } / { $rounds }
tournament-thread = Masa { $table } · Tur { $round } · Turnuva { $number }
tournament-format = { $count } tur, { $pace }.
tournament-starts-at = Başlangıç: { $time } ({ $wait }).
tournament-starts-by-hand = Bir organizatör Başlat düğmesine basınca başlar.
tournament-players = **Oyuncular: { $count } / { $limit }**
tournament-scoring = Bir oyun en fazla 1 puan getirir: masanda geride bıraktığın oyuncuların oranı kadar.
tournament-ties = Eşitlikte “rakipler” değerine, yani karşılaştığın kişilerin ne kadar puan topladığına bakılır.
tournament-join-brings = Katılırsan her turda masanın açıldığı alt başlıkta etiketlenirsin, sana DM de gelebilir.
tournament-tables-left = { $count } masanın oyunu henüz bitmedi.
tournament-round-ends = Bu turun en geç bitişi: { $time } ({ $wait }).
tournament-banks = Her oyuncunun, bir oyundaki tüm sıraları için bir de süre bankası var. Onu tüketen koltuğunu kaybeder.
tournament-line = #{ $rank } { $name }: { $points } (rakipler: { $rivals }).
tournament-line-playing = #{ $rank } { $name }: { $points } (rakipler: { $rivals }), hâlâ oynuyor.
tournament-picture-points = Puan
tournament-picture-rivals = Rakipler
tournament-picture-no-scores = Puanlar, oyunlar bittikçe burada görünecek.
tournament-picture-more = ve { $count } oyuncu daha
tournament-call = Bu turdaki masanız burası (tur { $round } / { $rounds }).
tournament-table-playing = { $table } Sürüyor: { $players }
tournament-table-over = { $table } Bitti: { $players }

tournament-own = **Puanın { $points }. Toplam { $count } oyuncu arasında { $rank }. sıradasın.**
tournament-own-table = Masan: { $table }
tournament-own-opening = Masan açılmak üzere. Orada etiketleneceksin.
tournament-own-kept-out = Kalıcı olarak bu turnuvanın dışındasın.
tournament-name-kept-out = { $name } (yarış dışı)
tournament-scores-as-they-stood = Kazanan olmadı. Puanların son durumu böyleydi.
tournament-own-done = Oynayacak başka oyunun kalmadı.
tournament-own-out = Yeniden katılmazsan sonraki turda yoksun.
tournament-created = Turnuva açıldı. Sen de oynamak istersen turnuva kartındaki **{ $button }** düğmesine bas.

tournament-joined = Katıldın. Sonraki tur başlayınca masanda etiketleneceksin.
tournament-left = Sonraki turlardan çekildin.
tournament-left-mid-game = Sonraki turlardan çekildin. Şu anki oyunun yine de sayılıyor, lütfen onu bitir.
tournament-begun = İlk turun masaları kuruluyor.
tournament-cancel-confirm = Bu turnuva iptal edilsin mi? Süren oyunlar durdurulur ve turnuvayı kimse kazanmaz.
tournament-finish-confirm = Bu turnuva şimdi bitirilsin mi? Başka tur oynanmaz ve mevcut puanlar geçerli olur.
tournament-finish-winners = Bu durumda kazanan: { $names }.
tournament-finish-stops = Bitmemiş { $count } oyun durdurulacak ve puan getirmeyecek.
tournament-keep_out-confirm = { $name } bu turnuvadan kalıcı olarak çıkarılsın mı? Oynadığı bir oyun varsa kaybeder, yeniden katılamaz ve turnuvayı kazanamaz.
tournament-stop-confirm = Bu oyun durdurulsun mu? Reytingi etkilemez. Oyuncular yarımşar puan alır. Koltuğunu bırakanlar ve sırası geldiği hâlde hiç oynamayanlar 0 alır.
tournament-remove-confirm = { $name } koltuğundan çıkarılsın mı? Bu oyundan 0 puan alır, sonraki turlara yeniden katılabilir. `/tournament remove` ise kalıcı olarak çıkarır.
tournament-ruler-stays-out = Bu kararı verdikten sonra bu turnuvaya katılamaz ve onu kazanamazsın.
tournament-ruled = Kararın uygulandı, herkes okuyabilir.
tournament-question-expired = Bu soru artık geçerli değil. Hâlâ gerekiyorsa komutu yeniden kullan.
tournament-kept = Hiçbir şey değişmedi.

tournament-won = **Turnuva { $number } şampiyonu: { $name }!**
tournament-won-shared = **Turnuva { $number } şampiyonluğunu { $names } paylaştı!**
tournament-won-by-many = **Turnuva { $number } şampiyonluğunu { $count } oyuncu paylaştı!**
tournament-profile-wins = Kazanılan turnuva: { $count }.
tournament-finished-too_few = Yeterli oyuncu kalmadığı için erken bitti.
tournament-finished-no_games = Bir turda hiçbir masa açılamadığı için erken bitti.
tournament-finished-organizer = Bir organizatör turnuvayı erken bitirdi.
tournament-walkovers = Turnuvada kalanlar, oynanmayan her tur için birer puan aldı.
tournament-called_off-no_points = Kazanabilecek durumdaki hiç kimse puan almadığı için turnuvanın kazananı yok.
tournament-called_off-organizer = Bir organizatör turnuvayı erken bitirdi ve kazananı belirleyebilecek bir sonuç kalmadı.
tournament-called_off-cancelled = Turnuva iptal edildi.
tournament-called_off-too_few = Yeterli oyuncu olmadığı için turnuva iptal edildi.
tournament-called_off-never_begun = Bir hafta içinde kimse başlatmadığı için turnuva iptal edildi.
tournament-called_off-no_games = Hiçbir oyunu tamamlanmadığı için turnuva iptal edildi.
tournament-called_off-no_channel = Kanalı silindiği için turnuva iptal edildi.
tournament-game-counts = Bu oyunun sıralaması turnuvada sayılıyor: { $channel }
tournament-game-void = Turnuva sürüyorsa koltuğunu koruyanlar, oynamamayı seçmedilerse yarım puan alır: { $channel }
tournament-game-too-short = Bu oyun herkese sıra gelmeden bittiği için reytingi etkilemiyor.

tournament-trouble = Bazı masalar henüz açılamıyor.
tournament-trouble-rationed = Discord yeni alt başlıklar için beni birkaç dakika bekletiyor.
tournament-trouble-threads = Bu sunucuda çok fazla aktif alt başlık var. Birkaçını kapatmak işe yarar.
tournament-trouble-other = Discord bir alt başlığı ya da içindeki bir mesajı reddetti.

tournament-organizers-only = Bunu yalnızca organizatörler, yani **Etkinlikleri Yönet** ya da **Sunucuyu Yönet** izni olanlar yapabilir.
tournament-needs-text-channel = Turnuva her masa için bir alt başlık oluşturur, bu yüzden onu normal bir metin kanalında aç.
tournament-refusal-none_here = Bu kanalda turnuva yok. Bir organizatör `/tournament create` ile açabilir.
tournament-refusal-channel_busy = Bu kanalda zaten bir turnuva var. Bitmesini bekle, onu iptal et ya da başka bir kanal kullan.
tournament-refusal-over = Bu turnuva bitti.
tournament-refusal-begun = Bu turnuva zaten başladı.
tournament-refusal-barred = Bu sunucuda turnuvalardan men edildin. Gerekçesini `/referee log` ile görebilirsin.
tournament-refusal-full = Bu turnuva dolu. En fazla { $limit } oyuncu katılabilir.
tournament-refusal-last_round = Son tur başladı, katılmak için artık çok geç.
tournament-refusal-already_in = Zaten bu turnuvadasın.
tournament-refusal-kept_out = Bir organizatör seni bu turnuvadan çıkardığı için katılamazsın.
tournament-refusal-already_kept_out = O kişi zaten kalıcı olarak bu turnuvanın dışında.
tournament-refusal-has_ruled = Bu turnuvada hakem kararı verdiğin için oynayamazsın.
tournament-refusal-has_place = Bu turnuvada yer aldığın için hakem kararı veremezsin. Başka bir organizatörden iste ya da `/tournament leave` ile yerini bırak.
tournament-refusal-own_game = Oynadığın bir oyun hâlâ sürdüğü için bu turnuvada henüz hakem kararı veremezsin.
tournament-refusal-no_scores = Şimdi bitse kazanan olmazdı. Bir oyunun bitmesini bekle ya da `/tournament cancel` komutunu kullan.
tournament-refusal-not_in = Bu turnuvada oynamıyorsun.
tournament-refusal-too_few = Bu turnuvanın başlaması için en az { $limit } oyuncu gerekiyor.
tournament-refusal-start_past = Oyuncuların katılabilmesi için başlangıç en az bir dakika sonra olmalı.
tournament-refusal-start_too_far = Başlangıç en fazla { $limit } gün sonra olabilir.

## The break between a tournament's rounds

command-tournament-break = Organizatörler için: bu molayı ya da sıradaki molayı uzat
tournament-option-minutes = Şu andan ya da bu turun bitişinden itibaren sonraki tura kaç dakika olsun
break-button = { $count } dakika mola
break-end-button = Şimdi başlat
next-round-after-games = Tur { $round }, tüm masalar bitince başlar.
next-round-after-break = Tur { $round }, tüm masalar bittikten { $count } dakika sonra başlar.
next-round-at = Tur { $round }, { $wait } başlıyor.
next-round-too-few = Tur { $round } için yeterli oyuncu yok. Başka katılan olmazsa turnuva { $wait } bitecek.
tournament-long_break-confirm = Herkes { $round }. tur için { $count } dakika daha beklesin mi?
tournament-long_break-confirm-button = Molayı uzat
tournament-end_break-confirm = Tur { $round } şimdi başlasın mı? Henüz dönmeyenlerin de süresi işleyecek.
tournament-end_break-confirm-button = Turu başlat
tournament-refusal-no_break_yet = İlk tur başlamadığı için henüz uzatılacak bir mola yok.
tournament-refusal-no_next_round = Bundan sonra tur olmadığı için mola da yok.
tournament-refusal-round_running = Bu tur zaten başladı. Tüm masalar bitmeden sonraki tur başlayamaz.
tournament-refusal-break_longer = Mola zaten en az o kadar sürüyor.
tournament-refusal-players_break = Bu turnuvada oynadığın için bir molayı toplamda en fazla { $limit } dakikaya çıkarabilirsin. Oynamayan bir organizatör daha da uzatabilir.
tournament-refusal-players_wait = Bu turnuvada oynadığın için bir turu duyurulandan önce başlatamazsın. Oynamayan bir organizatör başlatabilir.

## Leagues

command-tournament-league = Organizatörler için: tüm oyunları aynı anda, günler boyunca süren bir lig aç
league-option-games = Herkes kaç oyun oynasın
league-option-days = Oyunlar en fazla kaç gün sürsün, örneğin 28
league-format = { $count ->
    [one] Lig: herkes vakit buldukça { $count } oyun oynar.
   *[other] Lig: herkes vakit buldukça, aynı anda { $count } oyun oynar.
}
league-days = En fazla { $count } gün sürer. Her masada bu günler oyunculara süre bankası olarak eşit bölünür. Bankasını tüketen koltuğunu kaybeder.
league-turn-hours = Sıra başına ortalama { $count } saat harcarsan bankan uzun bir oyuna da yeter. Hiçbir sıra 2 günü aşamaz.
league-join-brings = Katılırsan, günde tek bir sessiz özeti seçmedikçe sıra sana her geldiğinde etiketlenirsin. Her oyun için DM de gelebilir.
league-days-needed = Lig { $once } gün sürmüyorsa, günde yalnızca bir kez bakan birinin süresi uzun bir oyunda bitebilir. Günde iki kez bakanlara { $twice } gün gerekir. Oyuncularına daha uzun süre gerekiyorsa bu ligi iptal edip yenisini aç.
league-begun = Ligin masaları kuruluyor.
league-ends = Ligin en geç bitişi: { $time } ({ $wait }).
league-thread = Masa { $table } · Turnuva { $number }
league-call = { $count ->
    [one] Lig başladı, masanız burası.
   *[other] Lig başladı, burası { $count } masanızdan biri. Diğerlerinde sıra şimdiden sizde olabilir.
}
league-joined = Katıldın. Lig başlayınca tüm oyunların açılacak ve bir kez etiketleneceksin.
league-tables-button = Masalarım
league-all-tables-button = Tüm masalar
league-next-button = Sonraki masa ({ $count } bekliyor)
league-no-turns-left = Şu an seni bekleyen başka lig oyunu yok.
league-own-games = Biten oyunların: { $over } / { $count }.
league-games-over = Oynadığı: { $over } / { $count }.
league-table-turn = { $table } **Sıra sende**, süren { $ends } doluyor. Masada: { $players }.
league-table-waiting = { $table } Sıra sende değil. Masada: { $players }.
league-table-gone = { $table } Artık koltuğun yok. Masada: { $players }.
league-table-over = { $table } Bitti, oradaki puanın { $points }. Masada: { $players }.
league-table-unopened = Bu masa henüz açılmadı. Masada: { $players }.
league-table-never-opened = Bu masa hiç açılmadı, oradaki puanın { $points }. Masada: { $players }.
league-summary-on-button = Yalnızca günlük özet
league-summary-off-button = Her sıramda etiketle
league-summary-on = Günde en fazla bir sessiz DM ile sıranın sende olduğu masaları alırsın. Yalnızca süre bankanın 4 güne indiği ya da sıranı kaçırmanın koltuğuna mal olacağı masalarda veya sana DM gönderemezsem etiketlenirsin.
league-look-more-often = { $count ->
    [0] Günde birkaç kez göz at. Her masadaki süre bankan bir günden az.
   *[other] Günde birden fazla kez göz at. Sıra başına bir gün harcarsan süre bankan yalnızca { $count } sıraya yeter, oyun ise daha uzun sürebilir.
}
league-summary-off = Sıra sana her geldiğinde etiketleneceksin.
league-summary-needs-dms = Özet DM ile gelir ama DM'lerimi kapatmışsın. Önce `/settings` ile aç.
league-summary = **{ $title } ligin** ({ $channel }): { $time } itibarıyla { $count } masada sıra sende.
league-summary-line = { $table } Hamle süren { $ends }, süre bankan { $bank } bitiyor.
league-summary-foot = Bunun yerine etiketlenmek için lig kartındaki **{ $button }** düğmesine bas.
league-leave-confirm = Ligden ayrılmak istiyor musun? Bitmemiş { $count } oyunun yenilgi sayılır ve yeniden katılamazsın. Şimdiye kadarki puanların kalır.
league-leave-confirm-button = Oyunlarımı bırak
league-stay-button = Ligde kal
league-left = Ligden ayrıldın.
tournament-refusal-league_full = Bu lig dolu. Her oyuna en baştan ayrı bir masa gerekiyor, bir sunucunun masaları da yalnızca { $limit } oyuncunun oyunlarına yetiyor. Kişi başına daha az oyunlu bir lig daha çok oyuncu alır.
tournament-refusal-league_no_room = Ligde her oyuna en baştan ayrı bir masa gerekiyor, bu sunucuda ise o kadar yer yok. Bu lig için boş masa sayısı: { $limit }. Başka oyunlar bitince yeniden dene.
tournament-refusal-league_begun = Bu ligin tüm oyunları dağıtıldı, katılmak için artık çok geç.

## What comes next, in the thread of a tournament's table

next-button = Sırada ne var?
next-no-rematch = Turnuvada oynayacağın başka oyunlar var. Rövanş, onlar bitene kadar bekleyebilir.
next-scores-heading = Şu ana kadarki turnuva puanlarınız
next-final-heading = Nihai puanlarınız:
next-score = { $name }: { $points }
next-score-and-place = { $name }: { $points }, toplam { $count } oyuncu arasında { $rank }. sırada
next-with-gain = { $points } (buradan +{ $gained })
next-night = Sonraki turnuva: { $time } ({ $wait }).
next-will-ping = Sonraki masanızda etiketleneceksiniz.
next-last-round = Bu son oyununuzdu. Tüm masalar bitince nihai sıralama burada görünecek.
next-league-goes-on = Nihai sıralama, ligin tüm oyunları bitince belli olacak.
next-round-begun = **Tur { $round } başladı.**
next-table = { $name } şurada oynuyor: { $table }
next-table-opening = { $name }, masası açılınca etiketlenecek.
next-table-void = { $name } için masa açılamadı, o oyun berabere sayılıyor.
next-left-out = { $count ->
    [1] { $names } sonraki turların dışında kaldı. Oynamayı sürdürmek için **Devam et** düğmesine basmalı.
   *[other] { $names } sonraki turların dışında kaldı. Oynamayı sürdürmek için her biri **Devam et** düğmesine basmalı.
}
next-stay-button = Devam et
next-stay-refused = Bu düğme koltuğunu kaybeden oyuncular için. Sonraki turdan itibaren oynamak için `/tournament join` yaz.

## A tournament's name, start, check-in and weekly series

schedule-command-edit = Organizatörler için: turnuvanın adını ya da zamanını değiştir veya haftalık tekrarını bitir
schedule-option-name = Adı ne olsun, örneğin Cuma Gecesi Kupası
schedule-option-start = Ne zaman başlasın: cuma 20:00, yarın 19:30 ya da 45 (dakika), 1h 30m gibi bir süre
schedule-option-repeat = Her hafta aynı gün ve saatte tekrarlansın
schedule-option-repeat-edit = True: her hafta bu başlangıç zamanında tekrarla. False: haftalık tekrarı bitir
tournament-refusal-start_not_understood = Bu başlangıcı anlayamadım. `cuma 20:00` ya da `8 Ocak 20:00` gibi bir gün ve saat veya `45` ya da `1h 30m` gibi bir süre dene.
tournament-refusal-start_needs_zone = Bir saati anlamam için bu sunucunun saat dilimi gerekiyor ama henüz ayarlanmamış. Başlangıcın sonuna bir şehir ya da `UTC` ekleyebilir veya `45m` ya da `1h 30m` gibi bir süre de yazabilirsin.
schedule-weekly-needs-zone = Haftalık turnuva hep aynı yerel saatte yapıldığı için bu sunucunun saat dilimi gerekiyor ama henüz ayarlanmamış.
schedule-zone-ask-a-manager = **Sunucuyu Yönet** izni olan biri bunu `/settings` içindeki **Saat dilimi** düğmesiyle ayarlayabilir.
schedule-league-not-weekly = Bir lig her hafta tekrarlanamaz.
schedule-weekly-needs-start = Haftalık turnuva için `start` seçeneği gerekiyor, örneğin `cuma 20:00`.
schedule-name-blank = Bu adda gösterebileceğim bir şey yok. Harf ya da rakam içeren bir ad yaz.
schedule-which = { $count ->
    [1] **{ $typed }** derken bunu mu kastettin?
   *[other] **{ $typed }** derken hangisini kastettin?
}
schedule-which-other = Bunlardan birine basana kadar hiçbir şey değişmez. Başka bir zaman için komutu gün ve saatle yeniden kullan.
schedule-choice = { $day }, { $hour } · { $zone }
schedule-edit-what = Neyin değişeceğini belirtmek için `name`, `start` ya da `repeat` ekle.
schedule-edited = **{ $tournament }** güncellendi.
schedule-event-needs-permission = Bana **Etkinlik Oluştur** izni verilirse turnuvayı bu sunucunun etkinliklerine de eklerim.
schedule-event = Oynamak için { $channel } kanalındaki turnuva kartında Katıl düğmesine bas. Burada ilgilendiğini işaretlemek seni turnuvaya kaydetmez.
schedule-announcement = **{ $tournament }** için kayıtlar açıldı. Başlangıç: { $time }.
schedule-moved = Bir organizatör **{ $tournament }** için başlangıcı değiştirdi. Yeni başlangıç: { $time } ({ $wait }).
schedule-cannot-come-button = Gelemiyorum
schedule-named-won = **{ $tournament } şampiyonu: { $name }!** (Turnuva { $number })
schedule-named-won-shared = **{ $tournament } şampiyonluğunu { $names } paylaştı!** (Turnuva { $number })
schedule-named-won-by-many = **{ $tournament } şampiyonluğunu { $count } oyuncu paylaştı!** (Turnuva { $number })

schedule-check-in-button = Buradayım
schedule-check-in-ahead = Yoklama saat { $time } itibarıyla açılır. Yalnızca yoklama verenler masaya oturur.
schedule-check-in-open = **Yoklama başladı.** Yalnızca yoklama verenler masaya oturur. Şimdi katılırsan yoklaman da alınmış olur.
schedule-check-in-count = Yoklama verenler: { $count } / { $players }.
schedule-joined = Katıldın. Yoklama için seni etiketleyeceğim ({ $time }). Masaya oturmak için yoklama vermen gerekiyor.
schedule-own-check-in = Turnuva { $wait } başlıyor ve henüz yoklama vermedin. Koltuğunu korumak için kartındaki **Buradayım** düğmesine bas ya da `/tournament join` yaz.
schedule-checked-in = Yoklaman alındı. İlk tur { $wait } başlıyor, masanda etiketleneceksin.
schedule-check-in-call = **{ $tournament }**, { $wait } başlıyor. Koltuğunu korumak için **Buradayım** düğmesine bas.
schedule-check-in-done = Burada çağrılan herkes yanıt verdi.
schedule-check-in-closed = Yoklama bitti. Kaçırdıysan sonraki turdan itibaren oynamak için **Katıl** düğmesine bas.
schedule-begin-ask = { $count } oyuncu henüz yoklama vermedi. Şimdi başlatırsan kimler masaya otursun?
schedule-begin-early = Oyunculara duyurulan başlangıç: { $time }. Şu an burada olmayanlar süreleri dolup oyunlarını kaybedebilir. Yine de başlasın mı?
schedule-short-notice-keeps-out = Başlangıcı çok yakın bir zamana çekmek hakem kararı sayılır. Bundan sonra bu turnuvada oynayamazsın.
tournament-refusal-short_notice = Bu turnuvada oynadığın için, diğer oyuncular burada olmayabilecekken başlangıcı { $limit } saatten daha yakın bir zamana çekemezsin. Oynamayan bir organizatör bunu yapabilir.
tournament-refusal-moved_too_often = Her değişiklikte oyuncular etiketlendiği için başlangıç en fazla { $limit } kez değiştirilebilir. Başka bir zaman için bu turnuvayı iptal edip yenisini aç.
schedule-begin-everyone-button = Katılan herkes
schedule-begin-present-button = Yoklama verenler
tournament-called_off-no_shows = Yeterli sayıda oyuncu yoklama vermediği için turnuva iptal edildi.
tournament-called_off-missed = Başlaması gereken saatte çevrimdışı olduğum için turnuva iptal edildi.

schedule-weekly = Her hafta yapılır: { $day }, { $zone } saatiyle { $hour }.
schedule-weekly-goes-on = Her hafta yapılır: { $day }, { $zone } saatiyle { $hour }. Sonraki turnuvanın kayıtları altı gün önce burada açılır.
schedule-weekly-lapsed = Son { $count } turnuvaya kimse gelmediği için haftalık turnuvalar sona erdi.
schedule-only-this-night = Yalnızca bu turnuvanın zamanı değişti. Sonrakileri de değiştirmek için `/tournament edit` komutunda `repeat` seçeneğini True yap.
schedule-cancel-one-night = Gelecek haftanın turnuvası yine yapılacak. Haftalık tekrarı bitirmek için `/tournament edit` komutunda `repeat` seçeneğini False yap.
schedule-between-nights = Bu haftanın turnuvası bitti. Sonrakini, başlamasına altı gün kala duyurulunca değiştirebilirsin.
schedule-no-series = Bu kanalda haftalık turnuva yok.
schedule-series-ended = Bir organizatör haftalık turnuvaları sona erdirdi. Yenisi duyurulmayacak.
schedule-series-last-night = Bir organizatör haftalık turnuvaları sona erdirdi. Şu anki turnuva sonuncusu.
schedule-series-replaced = Bu kanalın önceki haftalık turnuvasının yerini alıyor.
schedule-series-waits = Bu kanalın sonraki haftalık turnuvası, bu turnuva bitince duyurulacak.

## /standings

command-standings = Bu sunucunun sıralamaları ve reytingleri
standings-option-game = Hangi oyun (seçmezsen ikisi de)
standings-option-season = Önceki sezonlardan biri
standings-season = Sezon { $season }
standings-season-unrated = Sezon { $season }, derecesiz oyunlar
standings-page = Sayfa { $page } / { $pages }
standings-line = { $name }: reyting { $rating }, { $played } oyun, { $won } galibiyet, { $shared } ortak galibiyet, { $drawn } beraberlik.
standings-line-unrated = { $name }: { $played } oyun, { $won } galibiyet, { $shared } ortak galibiyet, { $drawn } beraberlik.
standings-you = { $name } (sen)
standings-empty = Bu sıralamada henüz kimse yok. { $command } ile bir oyun açabilirsin.
standings-not-on-board = Bu sıralamada yoksun.
standings-no-such-season = Bu sunucu { $season }. sezonda, gösterilecek daha yeni bir sezon yok.
standings-all-of = Tümü: { $game }
standings-previous = Önceki
standings-next = Sonraki
standings-rated = Dereceli oyunlar
standings-unrated = Derecesiz oyunlar
standings-manage = Sıralamayı yönet
standings-undo = Geri al
standings-take-off = Birini sıralamadan çıkar
standings-taken-off = { $name }, buradaki bir sonraki oyununa kadar { $season }. sezonun sıralamalarından çıkarıldı.
standings-no-such-player = O oyuncunun artık burada kaydı yok.
results-button = Sonuçları indir
results-file = Bu sunucunun tüm sezonlardaki sonuçları, hesap tablosu olarak ekte.
results-part = Bu sunucunun sonuçları tek dosyaya sığmıyor. Ekteki bölüm: { $number } / { $total }.
results-in-sight = Dosyada yalnızca görebildiğin kanallardaki oyunlar var. Özel alt başlıklardaki ya da özel kanalların alt başlıklarındaki oyunlar için Alt Başlıkları Yönet izni gerekebilir.
results-none = Görebildiğin kanallarda tamamlanan oyun yok.
results-too-large = Bu sunucunun sonuçları Discord üzerinden gönderilemeyecek kadar büyük. Bu botu işleten kişi onları `fourfold export --csv` ile alabilir.
results-busy = Bu sunucunun sonuçlarını zaten hazırlıyorum. Birazdan yeniden dene.
results-managers-only = Sonuçları yalnızca Sunucuyu Yönet izni olanlar indirebilir.

## The pictures of /standings and /profile

standings-picture-rating = Reyting
standings-picture-played = Oyun
standings-picture-won = Galibiyet
standings-picture-shared = Ortak
standings-picture-drawn = Berabere
standings-picture-streak = Seri
standings-picture-best = Rekor
standings-picture-you = sen
standings-picture-settling = ? işareti, henüz oturmamış reytingi gösterir
standings-picture-yours = Bu kupa senin olabilir
standings-picture-empty = Bir oyun bitir, sıralamaya ilk sen gir.
profile-picture-provisional = Geçici
profile-picture-rivalry = { $ahead } önde · { $level } eşit · { $behind } geride

## /profile

command-profile = Bir oyuncunun reytingleri, istatistikleri, serileri ve rakipleri
profile-option-player = Kimin profili (seçmezsen seninki)
profile-of = Profil: { $name }.
profile-record = Reyting { $rating }, { $played } oyun, { $won } galibiyet, { $shared } ortak galibiyet, { $drawn } beraberlik. Galibiyet serisi { $streak }, rekor { $best }.
profile-chart = Grafik { $first } ile başlayıp { $last } ile bitiyor.
profile-rival = { $name } karşısında { $ahead } kez önde, { $level } kez eşit, { $behind } kez geride.
profile-head-to-head = Rakiplere karşı:
profile-no-games = Bu sezonda dereceli oyun yok.
profile-unrated = Derecesiz: { $played } oyunda { $won } galibiyet.
profile-computers = Bilgisayarlara karşı galibiyetler
profile-computers-in = { $game } oyununda bilgisayarlara karşı galibiyetler, seviyeye göre: { $scores }.
profile-score = { $won } / { $played }
profile-level-score = { $level }: { $score }
profile-all-seasons = Tüm sezonlarda { $count } oyun.
profile-no-games-in-dm = Burada henüz sonuç yok. Antrenman sayılmaz.
profile-only-your-own = Burada yalnızca senin profilini gösterebilirim. Başkasınınkine bir sunucuda bakabilirsin.
ruling-stop = { $referee }, { $number } numaralı oyunu durdurdu.
ruling-remove = { $referee }, { $name } adlı oyuncuyu { $number } numaralı oyundan çıkardı.
ruling-keep_out = { $referee }, { $name } adlı oyuncuyu { $tournament } numaralı turnuvadan çıkardı.
ruling-finish = { $referee }, { $tournament } numaralı turnuvayı erken bitirdi. Puanlar geçerli.
ruling-cancel = { $referee }, { $tournament } numaralı turnuvayı iptal etti.
ruling-long_break = { $referee }, { $tournament } numaralı turnuvada bir molayı uzattı.
ruling-end_break = { $referee }, { $tournament } numaralı turnuvada bir turu erken başlattı.
ruling-void = { $referee }, { $number } numaralı oyunu geçersiz saydı. Sonucu artık sayılmıyor.
ruling-reinstate = { $referee }, { $number } numaralı oyunu yeniden geçerli saydı. Sonucu yine sayılıyor.
ruling-bar =
    { $count ->
        [0] { $referee }, { $name } adlı oyuncuyu dereceli oyunlardan ve turnuvalardan men etti.
       *[other] { $referee }, { $name } adlı oyuncuyu dereceli oyunlardan ve turnuvalardan men etti, bu sezondaki { $count } oyununu da geçersiz saydı.
    }
ruling-unbar = { $referee }, { $name } adlı oyuncunun men cezasını kaldırdı.
ruling-reason = Gerekçe: { $reason }
ruling-log-button = Tüm kararlar
command-referee = Sonuçları düzelt ve tüm hakem kararlarını gör
command-referee-void = Bitmiş bir oyunu geçersiz say, sonucu hesaba katılmasın
command-referee-reinstate = Geçersiz sayılan bir oyunu yeniden geçerli say
command-referee-bar = Birini dereceli oyunlardan ve turnuvalardan men et
command-referee-unbar = Bir men cezasını kaldır
command-referee-log = Bu sunucuda verilen tüm hakem kararları
referee-option-number = Oyunun /history listesindeki numarası
referee-option-player = Kararın kimin hakkında olduğu
referee-option-reason = Gerekçe. Bunu herkes okuyabilir
referee-not-allowed = Yalnızca Mesajları Yönet ya da Sunucuyu Yönet izni olanlar hakem kararı verebilir.
referee-not-yourself = Kendin hakkında karar veremezsin. Başka bir hakemden iste.
referee-not-a-person = Botlar burada oynamadığı için karar verilecek bir şey yok.
referee-reason-needed = Başkalarının okuyabileceği bir gerekçe yaz.
referee-stake-in-game = { $number } numaralı oyunda oynadığın ya da onun turnuvasında yer aldığın için kararı başka bir hakem vermeli.
referee-stake-in-rival = O oyuncuyla aynı turnuvada yer aldığın için, turnuva bitene kadar onun hakkındaki kararları başka bir hakem vermeli.
referee-stake-in-games =
    { $count ->
        [one] O oyuncunun bu sezondaki oyununu yalnızca başka bir hakem geçersiz sayabilir, çünkü o oyunda oynadın ya da onun turnuvasında yer alıyorsun.
       *[other] O oyuncunun bu sezondaki { $count } oyununu yalnızca başka bir hakem geçersiz sayabilir, çünkü en az birinde oynadın ya da onun turnuvasında yer alıyorsun.
    }
referee-counts-for-nothing = { $number } numaralı oyun zaten hesaba katılmadığı için geçersiz sayılacak bir şey yok.
referee-needless-void = { $number } numaralı oyun zaten geçersiz sayılmış.
referee-needless-reinstate = { $number } numaralı oyun geçersiz sayılmadığı için geri alınacak bir şey yok.
referee-needless-bar = O oyuncu zaten men edilmiş.
referee-needless-unbar = O oyuncunun men cezası yok.
referee-ask-void = **{ $number } numaralı { $game } oyunu geçersiz sayılsın mı?**
referee-ask-reinstate = **{ $number } numaralı { $game } oyunu yeniden geçerli sayılsın mı?**
referee-ask-bar = **{ $name } men edilsin mi?**
referee-ask-unbar = **{ $name } adlı oyuncunun men cezası kaldırılsın mı?** Sıralamalara geri döner, dereceli oyunlarda ve turnuvalarda oynayabilir. Geçersiz sayılan oyunlar geçersiz kalır. Karar senin adınla duyurulur.
referee-effect-void = Reytingler, sıralamalar, seriler ve rakiplere karşı sonuçlar, bu oyun hiç oynanmamış gibi olur. Bu, sonraki rakiplerin reytinglerini de değiştirebilir.
referee-effect-reinstate = Reytingler, sıralamalar, seriler ve rakiplere karşı sonuçlar, bu oyun hiç geçersiz sayılmamış gibi olur.
referee-effect-rating = { $name } adlı oyuncunun bu oyundaki { $gain } reyting değişimi geri alınır.
referee-effect-void-tournament = Turnuvada durdurulmuş bir oyun gibi puanlanır. Bu, kazananı değiştirebilir.
referee-effect-reinstate-tournament = Sonucu turnuvada yeniden puanlanır. Bu, kazananı değiştirebilir.
referee-effect-bar = Sıralamaların, dereceli lobilerin ve turnuvaların dışında kalır. Başlamış oyunlarını bitirebilir, dostluk maçlarında ve bilgisayarlara karşı oynamayı sürdürebilir.
referee-effect-bar-voids = Bu oyuncunun bu sezondaki { $count } oyununu da geçersiz sayabilirsin. O zaman reytingler, sıralamalar ve turnuva puanları yeniden hesaplanır, rakipleri de puanlarını geri alır.
referee-effect-public = Karar, senin adınla ve varsa gerekçesiyle duyurulur ve kaydedilir.
referee-effect-stays-out = Bu karardan sonra { $number } numaralı turnuvaya katılamaz ve onu kazanamazsın.
referee-void-button = Geçersiz say
referee-reinstate-button = Yeniden geçerli say
referee-bar-button = Men et
referee-bar-and-void-button = Men et, { $count } oyunu geçersiz say
referee-unbar-button = Cezayı kaldır
referee-log-newest = En yeni
referee-following = Sıralamayı yeniden hesaplıyorum. Uzun bir sezonda bu birkaç dakika sürebilir.
referee-cancelled = Karar verilmedi.
referee-lapsed = O soru artık geçerli değil. Verilen kararları `/referee log` ile görebilir, komutu yeniden kullanabilirsin.
referee-log-empty = Bu sunucuda hiç hakem kararı verilmedi.

## /history and /replay

command-history = Burada tamamlanan oyunlar
command-replay = Biten bir oyunu, sırları açık olarak yeniden izle
history-option-number = Oyunun /history listesindeki numarası (seçmezsen bu kanaldaki son oyun)
history-empty =
    Burada henüz hesaba katılan bir oyun tamamlanmadı. Antrenmanlar sayılmaz. Nasıl oynandığını `/help` ile görebilirsin.
    -# Herkesin göremediği bir kanaldaki oyunlar yalnızca orada listelenir.
history-game = { $game }, oyun { $number }
history-players = Oyuncular: { $players }.
history-voided = Bir hakem geçersiz saydığı için bu oyun hesaba katılmıyor.
history-none-in-channel = Bu kanalda henüz tamamlanan oyun yok. Diğerlerini `/history` ile görebilirsin.
history-not-shown = Burada gösterebileceğim, { $number } numaralı bitmiş bir oyun yok. Liste için `/history` yaz.
history-busy = Şu an birkaç oyunun tekrarını hazırlıyorum. Birazdan yeniden dene.
history-gone = O oyunun kaydı artık yok. Kayıtlı olanları `/history` ile görebilirsin.
history-record = { $number } numaralı oyunun kaydı: dağıtım ve tüm hamleler.
history-watch = Oyun tekrarı izle
history-newer = Daha yeni
history-older = Daha eski
history-read = Hamleleri oku
history-get-record = Kaydı al

## The Quartets puzzle

puzzle-quartets-lines = Her satır kimin kime sorduğunu gösterir. Yalnızca sende olan bir rengi sorabilirsin.
puzzle-quartets-goal = Renklerinden biri kesin kimde var?
puzzle-might-hold = { $seat } numarada hiç { $card } olmayabilir, eli şu olabilir: { $cards }.
puzzle-might-be = { $count ->
    [one] { $seat } numarada { $card } olmayabilir. Kalan kart { $places } olabilir.
   *[other] { $seat } numarada { $card } olmayabilir. Kalan { $count } kart { $places } olabilir.
}
puzzle-with-seat = { $seat } numarada
puzzle-in-the-bank = destede
puzzle-rules-quartets =
    Her renkten dört kart var. Bir oyuncuya, **sende de olan** bir rengi sorarsın. Onda varsa hepsini alırsın. Yoksa desteden kart çekersin.
    Şu an yalnızca bir soru kesin tutar. Onu önceki sorulardan bul, sonra bir koltuğa ve bir renge bas.
puzzle-reading-quartets =
    Resimde üstte her koltuğun kart sayısı, altta senin elin var.
    1️⃣ → 2️⃣ 🍎 ✓ +1 şu demek: 1 numara, 2 numaraya kırmızı sordu ve bir kart aldı.
puzzle-asked-for-it = { $seat } numara, { $number }. satırda { $card } sordu. Oyuncular yalnızca ellerinde olan bir rengi sorabilir.
puzzle-kept-it = O zamandan beri kimse { $seat } numaraya { $card } sormadı.
puzzle-missing = { $count ->
    [one] Deste boş, demek ki sende eksik olan { $count } { $card } başka bir oyuncuda.
   *[other] Deste boş, demek ki sende eksik olan { $count } { $card } diğer oyuncularda.
}
puzzle-emptied = { $count ->
    [0] { $seat } numarada { $number }. satırın sonunda { $card } yoktu. Bu oyuncu o zamandan beri rengi bilinmeyen bir kart çekmedi.
   *[other] { $seat } numarada { $number }. satırın sonunda { $card } yoktu. Bu oyuncu o zamandan beri rengi bilinmeyen yalnızca { $count } kart çekti.
}
puzzle-counted = { $count ->
    [0] Sorular { $seat } numaranın bütün elini gösteriyor: { $cards }.
   *[other] Sorular { $seat } numarada { $cards } olduğunu gösteriyor. Geriye yalnızca { $count } bilinmeyen kart kalıyor.
}
puzzle-few-cards = { $seat } numarada yalnızca { $count } kart var.
puzzle-cannot-fail = Demek ki **{ $seat } numarada mutlaka { $card } var** ve bu soru kesin tutar.

## The BeFOUR puzzle

puzzle-befour-first = Rakibin ne yaparsa yapsın **{ $count } hamlede dört { $color } taşı diz.** 1. taş ({ $token }) nereye konmalı?
puzzle-befour-goal = Hedef: { $count } hamlede dört { $color } taşı diz.
puzzle-befour-next = { $count ->
    [1] **Şimdi kazan.** { $token } nereye konmalı?
   *[other] **Kalan { $count } hamlede kazan.** { $token } nereye konmalı?
}
puzzle-rules-befour =
    Senin de rakibinin de birer renginiz var. Sıradaki taşı sırayla boş bir kareye koyarsınız. Taş herhangi bir renkte olabilir.
    - **Renginden dört taş dizilince kazanırsın:** yatay, dikey ya da çapraz, sonuncuyu kim koyarsa koysun.
    - 🌈 Joker her rengin yerine geçer.
    Rakibin **ne kadar iyi oynarsa oynasın** zamanında kazandıran hamleleri bul. Önce bir sütuna, sonra bir kareye bas. Rakibin benim.
puzzle-reading-befour = Gelecek taşlar resmin sağında numaralı, her birini kimin koyacağı da yazıyor.
puzzle-right-so-far = Buraya kadar doğru! Rakibin { $square } karesine { $token } koyuyor.
puzzle-own-goal = { $square } karesine konan { $token }, rakibinin dizisini tamamlar.
puzzle-drawn = { $square } hamlesinden sonra hiçbir dizi yapılamaz, oyun berabere biter.
puzzle-no-row = { $square } karesine konan { $token } hiçbir dizini tamamlamıyor, bu da son hamlendi.
puzzle-outrun = Senin { $yours } hamlenden sonra rakibin { $square } karesine { $token } koyar ve kazanır.
puzzle-stopped = Senin { $yours } hamlenden sonra rakibin { $square } karesine { $token } koyar. Böylece zamanında kazanamazsın.
puzzle-prepares = **{ $square }** karesine { $token } koy. Henüz bir tehdit yok ama rakibin bu hamlenin hazırladıklarının hepsini durduramaz.
puzzle-forces = **{ $square }** karesine { $token } koy. { $threats } ile kazanma tehdidin var, rakibin orayı kapatmak zorunda.
puzzle-forks = **{ $square }** karesine { $token } koy. { $threats } ile kazanma tehdidin var, rakibin hepsini birden kapatamaz.
puzzle-unblockable = **{ $square }** karesine { $token } koy. { $threats } ile kazanma tehdidin var ve rakibin bunu kapatamaz: koyacağı taş senin dizini tamamlar.
puzzle-averts = Üstelik rakibinin kazanacağı kareyi de kapatmış olursun.
puzzle-reply = En iyi savunma, { $square } karesine { $token } koymak.
puzzle-finishes = **{ $square }** karesine { $token } koy: dört taş dizildi!

## The puzzles' pictures

puzzle-picture-you = Sen
puzzle-picture-rival = Rakip
puzzle-picture-bank = Deste
puzzle-picture-drew = kart çekti
puzzle-picture-lucky = o rengi çekti
puzzle-picture-laid = dörtlü açtı
puzzle-picture-asked = renk sordu
puzzle-picture-got = +2: 2 kart aldı
puzzle-picture-none = alamadı
puzzle-picture-wins = Dördünü diz, kazan
puzzle-picture-wild = Her renk

## The puzzles' alt text

puzzle-alt-quartets = Hangi soru kesin tutar? Koltuğun { $seat }, elin: { $cards }. Kart sayıları, 1 numaradan başlayarak: { $sizes }. Deste: { $bank }. Tüm sorular (soran, sorulan, renk, sonuç):
puzzle-alt-got = { $seat }, { $target }, { $color }: { $count } aldı.
puzzle-alt-no = { $seat }, { $target }, { $color }: yok.
puzzle-alt-drew = { $seat }, { $target }, { $color }: kart çekti.
puzzle-alt-lucky = { $seat }, { $target }, { $color }: o rengi çekti.
puzzle-alt-laid = { $seat }, { $color } dörtlüyü açtı.
puzzle-alt-befour = Sıradaki taşlarla galibiyeti garantile. Senin rengin: { $color }. Rakibininki: { $rival }.
puzzle-alt-line = Az önce oynananlar, önce seninki: { $squares }.
puzzle-alt-tokens = Sıradaki taşlar: { $tokens }.
puzzle-alt-yours = sana { $token }
puzzle-alt-rivals = rakibine { $token }

## /daily

command-daily = Bugünün bulmacalarını çöz: her oyundan bir tane
daily-heading = 🧩 **Günlük bulmacalar** · { $date } · zorluk { $level } / { $levels }
daily-next = Yeni bulmacaların saati: { $time } ({ $countdown }).
daily-tries-left = { $count ->
    [0] Çözülemedi.
   *[other] { $count } deneme kaldı.
}
# Not first on its line, where Discord would take “2.” for a list.
daily-solved-on-try = Bulmaca { $number }. denemede çözüldü.
daily-streak = 🔥 Seri: { $count } gün.
daily-which-seat = Önce bir koltuğa, sonra bir renge bas.
daily-ask-which-color = { $seat } numaraya hangi renk sorulsun?
daily-pick-square = Hangi kare?
daily-solved = **Çözdün!** İşte nedeni:
daily-failed = **Bu son denemendi.** İşte çözüm:
daily-closed = O günün bulmacaları sona erdi. Bugünküler için `/daily` yaz.
daily-shared = **{ $name }**, { $date } tarihli { $title } bulmacasını oynadı.
daily-seat-button = Koltuk { $seat }
daily-button = Günün bulmacaları
daily-again-button = Yeniden dene
daily-share-button = Paylaş
daily-solution-button = Çözüm
daily-next-button = İleri
daily-profile-streak = { $title } bulmaca serisi: { $count } (rekor { $best })

## Yesterday's puzzle, older days and Another

daily-needs-yesterday = 🔥 { $count } günlük serini korumak için dünkünü çöz. Süre { $countdown } doluyor.
daily-today-status = Bugünkü: { $status }
daily-yesterday-button = Dünkü { $title }
daily-yesterday-too = 🔥 Seri için dünkünü de çöz.
daily-today-too = Şimdi bugünkünü dene.
daily-rules-back-button = Bulmacaya dön
daily-older-button = Arşiv
daily-older-menu = Başka bir gün seç
daily-older-solved = Çözüldü: { $titles }
daily-still-counts = Bunlar dünün bulmacaları, serilerin için hâlâ sayılıyor.
daily-no-streak = Bunlar yalnızca eğlence için, serilerini etkilemez.
daily-late = Serini etkilemez.
daily-no-older = Henüz eski bulmaca yok. **Yenisi** düğmesini dene.
daily-another-button = Yenisi
daily-difficulty-button = Zorluk
daily-another-heading = 🧩 **Bir bulmaca daha**, dilediğin kadar
daily-another-about = İlk denemede çözersen sonraki zorlaşır. Denemelerin biterse kolaylaşır. Hiçbiri serilerini etkilemez.
daily-difficulty = Zorluk { $level } / { $levels }
daily-difficulty-menu = { $title }: zorluk seç
daily-easiest = En kolay
daily-hardest = En zor
daily-next-difficulty = Sıradaki: zorluk { $level }.
daily-resume-button = Bitir: { $title }
daily-replaced = O bulmacanın yerini yenisi aldı. Devam etmek için `/daily` yazıp **Yenisi** düğmesine bas.
daily-busy = O kadar çok kişi bulmaca çözüyor ki yetişemiyorum. Bir dakika sonra yeniden dene.

## A server's daily post, and its screen in /settings

daily-post-solvers = Dünkü { $title } bulmacasını burada { $names } çözdü.
daily-post-earlier-solvers = { $date } tarihli { $title } bulmacasını burada { $names } çözdü.
daily-post-turn = Yeni bulmacalar her gün gelir (saat { $time }).
daily-post-others = { $count } kişi daha
daily-post-streak = { $count ->
    [0] Bugün bir tane çöz, bu sunucunun serisini başlat.
   *[other] 🔥 Bu sunucunun serisi: { $count } gün.
}
daily-post-button = Bulmaca duyurusu
daily-post-off = **Günlük bulmaca duyurusu kapalı.**
daily-post-on = **Günlük bulmaca duyurusu { $channel } kanalına gönderiliyor.**
daily-post-about = Günde bir kez (saat { $time }) sessizce gönderilir, dünkü bulmacaları çözenleri ve bu sunucunun serisini gösterir.
daily-post-coming = Sonraki duyuru { $countdown } gönderilecek.
daily-post-no-zone = Bu sunucunun henüz saat dilimi olmadığı için aşağıdaki saatler UTC olarak gösteriliyor.
daily-post-menu = Kanalını seç
daily-post-hour-menu = Saatini seç
daily-post-hour = Her gün saat { $time }
daily-post-off-button = Kapat
daily-post-back-button = Geri
daily-post-cannot = { $permissions } izni olmadan { $channel } kanalına yazamam. Bir sunucu yöneticisinden iste ya da başka bir kanal seç.
permission-read_message_history = Mesaj Geçmişini Oku

## /forget-me

command-forget-me = Fourfold'un senin hakkında sakladıklarını sil
forget-confirm = Bu işlem Discord kimliğini, adlarını ve ayarlarını tüm sunucularda Fourfold'dan siler. Reytinglerini ve bulmaca serilerini kaybeder, oynadığın oyunlardan ayrılırsın. Diğer oyuncuların sonuçları kalır, sen orada “Eski oyuncu” olarak görünürsün. Bir hakem seni men ettiyse ceza, kimliğinle eşleştirebildiğim adsız bir kod olarak kalır. Bu işlem geri alınamaz.
forget-backups = Verilerin yedeklerimde en fazla { $days } gün daha kalabilir. O sırada kapalıysam yeniden açıldığımda silinir.
forget-button = Beni unut
forget-cancelled = Hiçbir şey silinmedi.
forget-done = Tamam, seni unuttum. İstediğin zaman yeni bir oyuncu olarak dönebilirsin.
forget-done-within-a-day = Seni unuttum. Diskimde kalan izlerin üzerine bir gün içinde yazacağım. İstediğin zaman yeni bir oyuncu olarak dönebilirsin.
forget-done-but-not-overwritten = Seni unuttum. Diskimde hâlâ izler kalmış olabilir, şu an üzerlerine yazamıyorum. Hepsi silinene kadar denemeye devam edeceğim.

## What a host's `fourfold check --channel` posts for a moment

check-table = Botu işleten kişi Fourfold'u test ediyor. Bu mesaj kendiliğinden silinecek.
check-thread-name = Fourfold testi
