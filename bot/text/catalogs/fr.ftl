### French. Model-written; no native speaker has checked it.
### Address: tu (vous only for several people). A no-break space (U+00A0) precedes : ; ! ? % and pads « ».
### Never "de" or "que" before a name or a color, which might need elision. Colors are masculine nouns.
### table = table · seat = place · lobby = salle d’attente · host = hôte · channel = salon
### hand = main · bank = pioche · ask = demande · quartet = carré · log = journal
### token = jeton · wild = joker · square = case · row (to win) = alignement · row (of the board) = rangée
### line of three = ligne de trois · tiebreak = départage · draw = match nul · house rule = variante
### rating = cote · standings, board = classement · rated = classée · friendly = amicale · rank = rang
### practice = entraînement · hint = conseil · review = analyse · replay = replay · move = coup
### thread = fil · ping = mentionner · DM = MP · puzzle = énigme · streak = série · clock = chrono
### tournament = tournoi · round = manche · turn = tour · computer = ordi · tap = appuyer sur
### league = ligue · time bank = réserve de temps · check-in = check-in · blitz = blitz
### break = pause · Event = événement · time zone = fuseau horaire · Another = Une autre
### weekly night = soirée hebdomadaire · a tournament's card = fiche · summary = résumé

## Words that many screens share

language-name = Français
list-separator = { ", " }
# "Ancien joueur" would give the person a gender.
former-player = Profil effacé
quartets-title = Color Quartets
befour-title = BeFOUR You Know

## Commands

command-quartets = Color Quartets : réunis quatre cartes de la même couleur
command-quartets-start = Ouvrir une partie de Color Quartets
command-quartets-ask = Demander à quelqu’un une couleur que tu as en main
command-quartets-hand = Voir tes cartes. Personne d’autre ne les verra
command-quartets-table = Ramener la table en bas du salon
command-befour = BeFOUR You Know : aligne quatre jetons en secret
command-befour-start = Ouvrir une partie de BeFOUR You Know
command-befour-place = Poser le jeton pioché sur une case libre
command-befour-color = Voir ta couleur secrète. Personne d’autre ne la verra
command-befour-board = Ramener le plateau en bas du salon
command-befour-lines = Le plateau en mots, ou les lignes ouvertes passant par une case
command-join = Prendre une place, ou reprendre celle que le chrono t’a fait perdre
command-leave = Quitter ta place. En cours de partie, un ordi prend le relais
command-begin = Distribuer et commencer la partie
command-stop = Fermer ta salle d’attente, ou voter pour arrêter la partie
command-remove = Pour la modération : retirer sa place à quelqu’un
command-rules = Comment jouer, en image
command-help = Comment jouer, une partie d’entraînement, et ta vie privée
command-settings = Tes MP, ta langue et, si tu gères ce serveur, ses paramètres
option-computers = Combien d’ordis ajouter à la table
option-level = Le niveau des ordis (moyen par défaut)
option-pace = Le temps accordé à chaque tour
option-first = Qui commence
option-language = La langue de la table
option-invite = Une personne à mentionner, et à qui réserver une place
option-invite-another = Une autre personne à inviter
option-removed = Qui retirer
option-moderator-reason = Pour la modération : le motif, que tout le monde verra
option-asked = À qui demander
option-color = Une couleur de ta main
option-square = Une colonne et une rangée, comme d4
quartets-option-open_log = Variante : toutes les demandes passées restent consultables
befour-option-tiebreak = Variante : en cas de match nul, la victoire va à qui a le plus de lignes de trois

## Paces, and the levels of computer players

pace-blitz = 30 secondes par tour
pace-live = 2 minutes par tour
pace-relaxed = 15 minutes par tour
pace-slow = un jour par tour
pace-none = sans chrono
pace-blitz-choice = blitz : 30 secondes par tour
pace-live-choice = en direct : 2 minutes par tour
pace-relaxed-choice = tranquille : 15 minutes par tour
pace-slow-choice = lent : un jour par tour
pace-none-choice = sans chrono : partie annulée après 30 jours sans jouer
level-easy-choice = facile
level-medium-choice = moyen
level-hard-choice = difficile
level-easy-option = Ordis faciles
level-medium-option = Ordis moyens
level-hard-option = Ordis difficiles
level-easy-about = Étourdis, ils oublient vite
level-medium-about = Attentifs, ils n’oublient rien
level-hard-about = Ils percent tes secrets
level-easy-seat = { $name } (ordi facile)
level-medium-seat = { $name } (ordi moyen)
level-hard-seat = { $name } (ordi difficile)

## The lobby

lobby-join-button = Rejoindre
lobby-leave-button = Quitter
lobby-begin-button = Commencer
lobby-add-button = Ajouter un ordi
lobby-drop-button = Retirer un ordi
lobby-options-button = Options
lobby-level-menu = Niveau des ordis
lobby-rematch-heading = **{ $title }** : revanche !
lobby-seat-host = { $name } (hôte)
lobby-seat-invited = { $name } (place réservée)
lobby-seat-unpinged = { $name } (place réservée, sans mention)
lobby-seat-asked = { $name } (toujours là ?)
lobby-needs-players = { $count ->
    [one] Il manque { $count } joueur : appuie sur **Rejoindre** ou sur **Ajouter un ordi**.
   *[other] Il manque { $count } joueurs : appuie sur **Rejoindre** ou sur **Ajouter un ordi**.
}
lobby-seats-held = Les personnes invitées ont leur place réservée : à elles d’appuyer sur **Rejoindre**.
lobby-changed-pace = L’hôte a changé le rythme : { $pace }.
lobby-changed-rules = L’hôte a changé les variantes.
lobby-changed-to-no-rules = L’hôte a désactivé les variantes.
lobby-changed-to-rated = L’hôte a passé cette partie en mode classé.
lobby-changed-to-friendly = L’hôte a rendu cette partie amicale : non classée, avec des conseils pour tout le monde.
lobby-changed-to-unrated = C’est maintenant une partie non classée et sans conseils.
lobby-changed-join-again = { $count ->
    [1] Appuie de nouveau sur **Rejoindre** pour garder ta place à { $title }.
   *[other] Appuyez de nouveau sur **Rejoindre** pour garder vos places à { $title }.
}
lobby-awaits-rematch = La partie commence dès que tout le monde a appuyé sur **Rejoindre**.
lobby-begin-without = **Commencer** lance la partie sans attendre les autres.
lobby-awaits-answers = Cette partie est classée : elle commence dès que les personnes arrivées il y a un moment appuient de nouveau sur **Rejoindre**.
lobby-begin-without-from = À partir de { $time }, **Commencer** lance la partie sans les attendre.
lobby-open = Appuie sur **Rejoindre** pour prendre place, puis sur **Commencer** quand tout le monde est là.
lobby-full = La table est complète. Appuie sur **Commencer** !
lobby-ready = Appuie sur **Commencer** quand tu veux.
lobby-first = { $name } commence.
lobby-first-if-joins = { $name } commencera, à condition de rejoindre la table.
lobby-summary = { $fewest } à { $most } joueurs · { $pace } · fermeture { $closes } si rien ne se passe
lobby-brings-dm = Chaque personne reçoit son secret dans un seul MP silencieux, désactivable dans `/settings`.
lobby-closed = Cette salle d’attente a été fermée. `/{ $game } start` en ouvre une autre.
lobby-closed-idle = Cette salle d’attente a fermé, car personne n’a lancé la partie. `/play` t’en trouve une autre.
lobby-closed-deserted = Cette salle d’attente a fermé, car tout le monde est parti. `/{ $game } start` en ouvre une autre.
lobby-closed-unreachable = Cette salle d’attente a fermé, car elle était inaccessible depuis une semaine. `/{ $game } start` en ouvre une autre.
befour-offer-tiebreak = À trois ou quatre, les parties prudentes finissent le plus souvent par un match nul. Le départage donne alors la victoire à qui a le plus de lignes de trois.
befour-use-tiebreak = Activer le départage
befour-drop-tiebreak = Retirer le départage
quartets-use-open_log = Activer le journal
quartets-drop-open_log = Retirer le journal
options-heading = **Les options de ta table.** Une partie amicale n’est pas classée, offre des conseils à tout le monde et peut se jouer sans chrono.
options-friendly-button = Passer en amicale
options-rated-button = Passer en normale
options-remove-menu = Retirer quelqu’un

## The table, during a game

table-turn = **À { $name } de jouer.** Fin du tour { $ends }.
table-turn-still = ⏰ C’est toujours **à { $name } de jouer**. Fin du tour { $ends }.
table-turn-no-clock = **À { $name } de jouer.**
quartets-prompt = { $mention }, à qui demandes-tu ?
befour-prompt = { $mention }, tu as pioché un jeton { $token }. Quelle colonne ?
table-covered = ⏰ Temps écoulé pour **{ $name }** : un ordi joue ce tour.
table-thinking = 🤖 **{ $name }** réfléchit…
table-thinking-for = 🤖 Un ordi réfléchit pour **{ $name }**…
table-bank = ⏳ Ta réserve de temps s’épuise { $ends }.
table-bank-last = ⏳ Ta réserve de temps s’épuise avec ce tour. Joue à temps, sinon tu perds ta place.
table-missed-last = Tu as manqué ton tour précédent. Si tu manques aussi celui-ci, tu perds ta place.
table-missed-before = Tu as déjà dépassé le temps au moins deux fois. Si tu manques ce tour, tu perds ta place.
table-played-on = { $count ->
    [one] Un ordi prend le relais.
   *[other] Des ordis prennent le relais.
}
table-votes = Votes pour arrêter : { $votes } sur les { $needed } nécessaires. `/{ $game } stop` ajoute le tien.
table-first-absent = La personne qui devait commencer n’a pas rejoint la table : la règle habituelle s’applique.
table-restored = Cette partie a été restaurée depuis une sauvegarde : elle continue sans être classée.
table-friendly = Partie amicale : non classée, avec des conseils pour tout le monde.
table-busy = J’ai beaucoup à faire : les tables et les MP peuvent tarder. Ton chrono ne démarre que lorsque la table affiche ton tour.
table-no-dm = { $count ->
    [one] { $names } : je ne peux pas t’envoyer de MP, mais ce n’est pas grave. Appuie sur **{ $button }** ou tape `{ $command }` : personne d’autre ne verra ma réponse.
   *[other] { $names } : je ne peux pas vous envoyer de MP, mais ce n’est pas grave. Appuyez sur **{ $button }** ou tapez `{ $command }` : personne d’autre ne verra ma réponse.
}
table-not-posted = C’est enregistré, mais je n’ai pas pu afficher la table. En attendant, le chrono est en pause.
table-hint-button = Conseil
table-log-button = Journal
table-rules-button = Règles
table-quit-button = Finir l’entraînement
table-return-button = Reprendre ma place
quartets-secret-button = Ma main
befour-secret-button = Ma couleur
quartets-ask-button = Demander à { $name }
log-heading = Tous les coups
log-empty = Personne n’a encore joué.
log-earlier-button = Précédents
log-later-button = Suivants

## A player's private panel

quartets-whom = À qui demandes-tu ?
quartets-which-color = Laquelle de tes couleurs demandes-tu à { $name } ?
quartets-color-button = { $color } ({ $count })
quartets-move-button = Demander { $color } à { $name }
quartets-color-suggestion = { $card }, { $drawing } (tu en as { $count })
befour-which-column = Tu as pioché un jeton { $token }. Quelle colonne ?
befour-which-square = Sur quelle case poser le jeton { $token } ? Tu peux aussi changer de colonne.
befour-move-button = Poser en { $square }
panel-turn-ends = Ton tour finit { $ends }.
panel-turn-missed = ⏰ Temps écoulé : ton tour est passé.
panel-bank-ends = ⏳ Joue, ou tu perds ta place { $ends }.
panel-seat-back = Tu as repris ta place.
panel-vote-withdrawn = Tu as continué à jouer : ton vote pour arrêter est retiré.
done-joined = Tu as pris place à la table.
done-asked = J’ai demandé aux personnes arrivées il y a un moment si elles sont toujours là. La partie commence dès leur réponse.
done-left = Tu as quitté la table.
done-voted = Ton vote pour arrêter est pris en compte. Il faut l’accord de toutes les personnes en jeu, et jouer un coup retire ton vote.
done-removed = Cette personne a perdu sa place.

## Pings

ping-turn = À toi de jouer à { $title }.
ping-reminder = C’est toujours à toi de jouer à { $title }, et il ne reste que quelques heures.
ping-invited = { $count ->
    [1] { $name } t’invite à jouer à { $title }. Appuie sur **Rejoindre** pour prendre place.
   *[other] { $name } vous invite à jouer à { $title }. Appuyez sur **Rejoindre** pour prendre place.
}
ping-rematch = { $count ->
    [one] { $name } propose une revanche à { $title }. Appuie sur **Rejoindre** pour accepter.
   *[other] { $name } propose une revanche à { $title }. Appuyez sur **Rejoindre** pour accepter.
}
ping-can-begin = { $count ->
    [one] Il y a assez de monde pour { $title }. Appuie sur **Commencer**.
   *[other] Il y a assez de monde pour { $title }. Appuyez sur **Commencer**.
}
ping-still-there = { $count ->
    [1] { $title } va commencer. Tu es toujours là ? Appuie sur **Rejoindre** pour jouer.
   *[other] { $title } va commencer. Vous êtes toujours là ? Appuyez sur **Rejoindre** pour jouer.
}

## The ending

verdict-win = 🏆 **{ $name } gagne !**
verdict-forfeit = 🏆 **{ $name } gagne**, car il n’y a plus personne d’autre à la table.
verdict-shared = 🏆 **{ $names } se partagent la victoire !**
verdict-draw = 🤝 **Match nul.**
void-stopped = **La modération a arrêté cette partie : elle ne compte pour personne.**
void-voted = **Tout le monde a voté l’arrêt : cette partie ne compte pour personne.**
void-stopped-alone = **{ $name } a arrêté cette partie : elle ne compte pour personne.**
void-deserted = **Plus aucun humain ne joue : cette partie ne compte pour personne.**
void-idle = **Aucun coup en 30 jours : cette partie ne compte pour personne.**
void-no_channel = **Le salon de cette partie a été supprimé : elle ne compte pour personne.**
void-unreachable = **Cette partie est restée inaccessible une semaine : elle ne compte pour personne.**
void-called_off = **Le tournoi a annulé cette partie : elle ne compte pour personne.**
void-dealt_again = **Cette partie a été restaurée depuis une sauvegarde : le tournoi refait la donne dans un nouveau fil.**
void-practice_ended = **L’entraînement est terminé. Reviens quand tu veux !**
void-practice-idle = **Cet entraînement a pris fin, car le temps pour jouer un coup s’est écoulé.**
ending-rating = cote { $rating } ({ $gain })
ending-seat-unrated = hors classement (aucun coup joué)
ending-provisional = Un « ? » signale une cote encore provisoire, celle des premières parties.
unrated-computers = Les parties avec des ordis sont comptées à part et ne changent aucune cote.
unrated-friendly = Les parties amicales sont comptées à part et ne changent aucune cote.
unrated-restored = Cette partie a été restaurée depuis une sauvegarde : elle ne change aucune cote.
unrated-too_short = Cette partie s’est terminée avant que tout le monde ait joué : elle ne compte pas.
unrated-unplayed = Moins de deux personnes ont joué un coup elles-mêmes : cette partie ne change aucune cote.
unrated-practice = L’entraînement ne compte pas.
ending-rematch-button = Revanche
ending-review-button = Analyse
ending-replay-button = Replay

## DMs

dm-heading = **{ $title }** sur **{ $server }**, { $channel }
dm-heading-no-server = **{ $title }** dans { $channel }
dm-back-button = Retour à la table
dm-departure-left = Tu as quitté cette partie.
dm-departure-timed_out = Tu as dépassé le temps trop souvent et perdu ta place.
dm-departure-empty-bank = Tu as épuisé ta réserve de temps et perdu ta place.
dm-departure-removed = La modération t’a retiré ta place dans cette partie.
dm-departure-unknown = Tu n’avais plus de place dans cette partie.

## Refusals

refusal-no-table = Il n’y a pas de partie dans ce salon. `/play` te trouve une table, `/{ $game } start` en ouvre une, et `/games` affiche les tiennes.
refusal-other-game = Dans ce salon, on joue à { $title } : les commandes commencent donc par `/{ $game }`.
refusal-channel_busy = On joue déjà à { $title } dans ce salon. `/{ $game } { $table }` ramène la partie ici.
refusal-server_full = Ce serveur a atteint sa limite de tables ouvertes ({ $limit }). Attends qu’une partie se termine.
refusal-too_many_tables = Tu as atteint la limite de tables par personne ici ({ $limit }). Termine ou quitte d’abord une partie.
refusal-too_fast = Tu as atteint la limite de nouvelles tables par minute ({ $limit }). Réessaie dans un instant.
refusal-too_many_seats = Il n’y a pas assez de places à { $title } ({ $limit } au maximum). Invite moins de monde, ou ajoute moins d’ordis.
refusal-over = Cette partie est terminée. `/{ $game } start` en ouvre une autre.
refusal-gone = Ce bouton appartient à une table qui n’est plus là. `/games` affiche les tiennes.
refusal-unreadable = Je n’arrive plus à lire cette partie, alors je l’ai mise de côté. Tu peux en ouvrir une autre.
refusal-begun = Cette partie a déjà commencé : les places sont attribuées. Tu peux regarder, ou trouver une autre table avec `/play`.
refusal-not_begun = Cette partie n’a pas encore commencé. Appuie sur **Commencer** quand tout le monde est là.
refusal-not_over = Cette partie n’est pas terminée : elle garde encore ses secrets.
refusal-already_seated = Tu as déjà ta place. Appuie sur **Commencer** quand tout le monde est là.
refusal-already_playing = Cette partie a déjà commencé, et tu y joues.
refusal-table_full = Toutes les places sont prises ou réservées. Tu peux regarder, ou trouver une autre table avec `/play`.
refusal-no_room_for_computer = Ta table est complète : il n’y a plus de place pour un ordi. Appuie sur **Commencer**.
refusal-seats_held = Toutes les places sont prises ou réservées. Pour faire de la place à un ordi, retire quelqu’un dans **Options**.
refusal-too_few = { $limit ->
    [one] Il faut au moins { $limit } joueur pour { $title }. Attends quelqu’un, ou demande à l’hôte d’appuyer sur **Ajouter un ordi**.
   *[other] Il faut au moins { $limit } joueurs pour { $title }. Attends quelqu’un, ou demande à l’hôte d’appuyer sur **Ajouter un ordi**.
}
refusal-too_few_for_host = { $limit ->
    [one] Il faut au moins { $limit } joueur pour { $title }. Attends quelqu’un, ou appuie sur **Ajouter un ordi**.
   *[other] Il faut au moins { $limit } joueurs pour { $title }. Attends quelqu’un, ou appuie sur **Ajouter un ordi**.
}
refusal-no_computer = Il n’y a aucun ordi à retirer de cette table.
refusal-join_first = Tu n’as pas de place ici. Appuie d’abord sur **Rejoindre**.
refusal-no_seat_to_leave = Tu n’as pas de place à quitter ici.
refusal-accept_first = Une place t’est réservée. Appuie d’abord sur **Rejoindre** pour la prendre.
refusal-watching = Tu ne joues pas dans cette partie. Tu peux regarder, et rejoindre la prochaine.
refusal-gave_up = Tu n’as plus de place dans cette partie. Tu pourras rejoindre la prochaine.
refusal-can_return = Tu peux reprendre ta place, une seule fois : appuie sur **Reprendre ma place** à la table, ou tape `/{ $game } join` là-bas.
refusal-not_seated = Cette personne n’a pas de place à cette table.
refusal-not_your_turn = Pour l’instant, c’est à { $name } de jouer.
refusal-covered = Ton temps est écoulé : un ordi joue ce tour. Le prochain sera de nouveau à toi.
refusal-stale = La table a changé depuis l’apparition de ce bouton. Utilise le plus récent.
refusal-host_closes = Il n’y a que l’hôte, { $name }, ou la modération qui puisse fermer cette salle d’attente. Les autres peuvent la **Quitter**.
refusal-host_arranges = Il n’y a que l’hôte, { $name }, qui puisse ajouter des ordis ou modifier cette table.
refusal-barred = { $name } est sous le coup d’une suspension des parties classées de ce serveur, et ne peut jouer que des parties amicales ou avec des ordis. `/referee log` en donne le motif.
refusal-clock_needed = Seule une partie amicale peut se jouer sans chrono.
refusal-moderators-only = Il faut la permission « Gérer les messages » pour retirer quelqu’un.
refusal-players_cannot_remove = Tu ne peux pas modérer une partie à laquelle tu as pris part, même après avoir cédé ta place. Cela revient à un autre membre de la modération. Une personne absente perd sa place au bout de deux tours.
refusal-cannot_void_own_game = Cela annulerait une partie où tu as joué : c’est à un autre membre de la modération de le faire.
refusal-already_voted = Tu as déjà voté pour arrêter. Il faut l’accord de toutes les personnes en jeu.
refusal-no_hints = Les conseils sont réservés aux parties amicales et à celles sans autre humain à la table. Essaie **Entraînement** dans `/help`.
refusal-not_in_that_game = C’est réservé aux personnes qui ont joué cette partie. `/{ $game } start` en ouvre une autre.
refusal-too_busy_to_think = J’ai trop à faire pour y réfléchir maintenant. Réessaie dans un instant.
refusal-no-bots = Les bots ne peuvent pas prendre place. Pour jouer avec un ordi, utilise l’option `computers`.
refusal-invite-in-dm = Personne d’autre ne voit ce MP. Pour jouer entre amis, ouvre une partie sur un serveur.
refusal-managers-only = Il faut la permission « Gérer le serveur » pour modifier cela.
refusal-servers-only = Cela ne fonctionne que sur un serveur, pas dans mes messages privés.

## Where a table cannot open

place-missing-permissions = { $count ->
    [one] Il me faut la permission { $permissions } dans ce salon. Les admins du serveur peuvent me l’accorder.
   *[other] Il me faut les permissions { $permissions } dans ce salon. Les admins du serveur peuvent me les accorder.
}
permission-view_channel = Voir le salon
permission-attach_files = Joindre des fichiers
permission-send_messages = Envoyer des messages
permission-send_messages_in_threads = Envoyer des messages dans les fils
permission-create_public_threads = Créer des fils publics
permission-connect = Se connecter
place-not-invited = Mes commandes sont là, mais pas moi : je ne pourrais pas mener une partie. Les admins du serveur peuvent [m’inviter](<{ $link }>).
place-locked-thread = Ce fil est verrouillé : personne ne pourrait y jouer. Déverrouille-le, ou ouvre une partie ailleurs.
place-private-thread = Je ne suis pas membre de ce fil privé : je ne pourrais pas y mener une partie. Mentionne { $bot } ici pour m’ajouter, puis réessaie.

## When something goes wrong

reply-hold-on = ⏳ Ça me prend un peu plus de temps que d’habitude. Un instant…
reply-done = Et voilà.
error-restarting = Je redémarre, et aucune partie ne sera perdue. Réessaie dans un instant.
error-unknown-control = Ce bouton ne fait plus rien. `/help` montre ce que tu peux faire.
error-not-saved = Je n’ai pas pu enregistrer, donc rien n’a changé. Réessaie dans un instant.
error-not-sent = Discord n’a pas accepté ma réponse. Si tu jouais un coup, regarde la table avant de réessayer.
error-outdated-command = Cette commande a changé. Tape-la de nouveau, en la choisissant dans la liste de Discord.
error-broken = Un problème est survenu de mon côté. Ta partie ne risque rien : tu peux réessayer.

## /play

command-play = Trouver une table, et des gens avec qui jouer
play-option-game = À quel jeu jouer (par défaut, celui où quelqu’un attend)
play-seated = Tu as une place à **{ $title }** dans { $channel }
play-rated = classée
play-waiting = { $count ->
    [one] Il manque encore { $count } joueur. Je te mentionne dès que la partie peut commencer.
   *[other] Il manque encore { $count } joueurs. Je te mentionne dès que la partie peut commencer.
}
play-waiting-pinged = { $count ->
    [one] Il manque encore { $count } joueur.
   *[other] Il manque encore { $count } joueurs.
}
play-meanwhile = Joue en attendant, sans perdre ta place :
play-can-begin = Il y a assez de monde. Appuie sur **Commencer** à la table.
play-begun = La partie a commencé.
play-puzzle-button = Énigme
play-computer-button = Un ordi
play-leave-button = Quitter
play-live-button = Plutôt en direct
play-also-waiting = { $name } attend déjà pour jouer à { $title } dans { $channel } ({ $pace }).
play-switch-button = Changer de table
play-computer-in-dm = Je ne peux pas ouvrir une deuxième table ici. Pour affronter un ordi en attendant, envoie-moi `/play` en MP. Tu gardes ta place.
play-in-dm = En MP, tu joues contre des ordis. Pour trouver du monde, tape `/play` sur un serveur.

## /help

help-play = **Tu débutes ?** `/play` te trouve une table.
help-play-button = Jouer
help-other-ways = L’**Entraînement** propose des ordis faciles et des conseils. `/{ $game } start` ouvre une table à ta façon.
help-start-in-dm = Lance un **Entraînement** ici, avec des ordis faciles et des conseils, ou affrontes-en de plus forts avec `/{ $game } start`.
help-more = Et aussi : `/daily`, `/games`, `/tournament`, `/standings`, `/profile`, `/history`, `/replay`, `/settings` et `/forget-me`
help-more-in-dm = Et aussi : `/daily`, `/games`, `/settings` et `/forget-me`
help-screen-reader = Lecteur d’écran ? Mode texte : `/settings`
help-commands-button = Commandes
help-practice-button = Entraînement
help-rules-button = Règles complètes
help-other-button = Découvrir { $title }
help-privacy-button = Vie privée et contact
help-policy-button = Confidentialité
help-privacy-heading = Ta vie privée
help-privacy =
    Je conserve ton identifiant Discord, ton nom d’affichage, ta langue et tes paramètres, ainsi que tes parties, tes énigmes et tes cotes. Je ne peux pas lire tes messages, et je n’envoie rien ailleurs qu’à Discord.
    Les données d’un serveur sont effacées 30 jours après mon départ. `/forget-me` efface les tiennes tout de suite, partout.
help-contact = Pour une question sur tes données ou pour signaler un problème, contacte la personne qui héberge ce bot : { $contact }

## /settings

settings-dms-on = **Tes MP sont activés.** À chaque partie, je t’envoie ce que personne d’autre ne doit voir.
settings-dms-off = **Tes MP sont désactivés.** Appuie plutôt sur { $buttons } à la table.
settings-dms-turn-on = Activer les MP
settings-dms-turn-off = Désactiver les MP
settings-text-on = **Les tables en texte sont activées.** Ton tour et tes énigmes sont décrits en mots, à la place des images.
settings-text-off = **Les tables en texte sont désactivées.** Elles décrivent ton tour et tes énigmes en mots, pour un lecteur d’écran.
settings-text-turn-on = Activer le texte
settings-text-turn-off = Désactiver le texte
settings-own-language = Ma langue : { $language }
settings-own-language-automatic = Ma langue : la même que dans Discord
settings-server = Ce serveur en est à la **saison { $season }**. Son rythme par défaut : **{ $pace }**.
settings-pace = Rythme par défaut : { $pace }
settings-server-language = Langue des tables : { $language }
settings-server-language-automatic = Langue des tables : celle de leur hôte
settings-for-managers = Il faut la permission « Gérer le serveur » pour modifier ces paramètres.
settings-server-button = Réglages du serveur
settings-season-button = Nouvelle saison
season-confirm = Lancer la saison { $season } ? Les cotes et les bilans de tout le monde seront réinitialisés, et je l’annoncerai dans ce salon. Les anciens classements restent dans `/standings`.
season-start-button = Lancer la saison { $season }
season-begun = 🏁 **La saison { $season } commence !** Les cotes et les bilans sont réinitialisés. Les saisons passées restent dans `/standings` et `/profile`.
season-champions = { $count ->
    [1] 👑 { $names } remporte la saison { $season } de { $title }.
   *[other] 👑 { $names } remportent la saison { $season } de { $title }.
}
season-champions-many = { $count ->
    [one] 👑 { $count } personne occupe le premier rang de la saison { $season } de { $title }.
   *[other] 👑 { $count } personnes se partagent le premier rang de la saison { $season } de { $title }.
}
cancel-button = Annuler
default-rules-button = Variantes
quartets-default-open_log-on = Dans { $title }, le journal ouvert est **activé** par défaut.
quartets-default-open_log-off = Dans { $title }, le journal ouvert est **désactivé** par défaut.
befour-default-tiebreak-on = Dans { $title }, le départage est **activé** par défaut.
befour-default-tiebreak-off = Dans { $title }, le départage est **désactivé** par défaut.
default-rules-about = Les nouvelles salles d’attente s’ouvrent avec ces variantes. L’hôte peut toujours en décider autrement. Les tournois les suivent aussi, mais ont toujours le départage.
champion-role-button = Rôle de champion
champion-role-menu = Choisis le rôle de champion
champion-role-clear-button = Aucun rôle
champion-role-none = Je ne donne aucun rôle de champion.
champion-role = Le rôle qui récompense le dernier titre remporté est { $role }.
champion-role-about = Le rôle que tu choisis va à qui remporte chaque jeu à la fin d’une saison, et à qui gagne un tournoi quand il se termine. Je le retire aux personnes à qui je l’avais donné avant.
champion-role-unknown = Je ne vois pas ce rôle. Il a peut-être été supprimé, ou je ne suis peut-être pas membre de ce serveur.
champion-role-not-givable = C’est Discord qui décide qui a le rôle { $role } : je ne peux pas le donner. Choisis-en un autre.
champion-role-has-permissions = Je ne donnerai pas le rôle { $role } tant qu’il a des permissions. Retire-les, ou choisis un rôle qui n’en a aucune.
champion-role-has-overwrites = Je ne donnerai pas le rôle { $role } tant qu’un salon a des permissions définies pour lui. Retire-les, ou choisis un autre rôle.
champion-role-not-yours = Tu ne pourrais pas donner le rôle { $role } toi-même. Il faut pour cela la permission « Gérer les rôles », et avoir un rôle placé au-dessus.
champion-role-needs-permission = Je ne peux ni donner ni retirer le rôle { $role } sans la permission **Gérer les rôles**. Active-la pour mon rôle, dans les paramètres du serveur, sous « Rôles ».
champion-role-above-bot = Je ne peux ni donner ni retirer le rôle { $role } tant que le mien n’est pas au-dessus. Fais glisser le mien plus haut, dans les paramètres du serveur, sous « Rôles ».

## The server's time zone

zone-option = Pour les responsables : le fuseau horaire du serveur. Tape une ville, un pays ou un fuseau
zone-button = Fuseau horaire
zone-is = Ce serveur suit le fuseau **{ $zone }**. Heure actuelle : **{ $time }**.
zone-none = Ce serveur n’a pas encore de fuseau horaire.
zone-about = Il me sert à lire les horaires que tape l’organisation, et pour tout ce qui a lieu à heure fixe. Les tournois déjà annoncés gardent leurs horaires.
zone-how = Choisis une ville à la même heure que toi. Pour toute autre ville, tape son nom dans l’option `timezone` de `/settings`.
zone-menu = Choisir une ville à ton heure
zone-choice = { $zone } · { $time }
zone-which = Quel fuseau correspond à **{ $typed }** ? Rien n’a encore changé.
zone-unknown = Je ne connais aucun fuseau horaire pour **{ $typed }**. Essaie ton pays, ou la grande ville la plus proche.
zone-back-button = Retour

## Either game

computer-for = 🤖 Un ordi (pour { $name })
departure-left = { $name } a quitté la partie.
departure-timed_out = { $name } a dépassé le temps imparti et perdu sa place.
departure-removed = La modération a retiré { $name } de la partie.
departure-unknown = { $name } n’a pas terminé la partie.
given-up-cannot-win = On ne peut pas gagner après avoir quitté ou perdu sa place.
move-after-the-end = Cette partie est déjà terminée.

## Color Quartets: the cards

quartets-color-red = rouge
quartets-color-orange = orange
quartets-color-yellow = jaune
quartets-color-green = vert
quartets-color-blue = bleu
quartets-color-purple = violet
quartets-color-pink = rose
quartets-color-brown = marron
quartets-drawing-red = pomme
quartets-drawing-orange = carotte
quartets-drawing-yellow = étoile
quartets-drawing-green = grenouille
quartets-drawing-blue = baleine
quartets-drawing-purple = raisin
quartets-drawing-pink = cochon
quartets-drawing-brown = ours
quartets-spellings-red = rouges, pommes
quartets-spellings-orange = oranges, orangée, orangées, carottes
quartets-spellings-yellow = jaunes, étoiles
quartets-spellings-green = verte, verts, vertes, grenouilles, crapaud
quartets-spellings-blue = bleue, bleus, bleues, baleines
quartets-spellings-purple = violette, violets, violettes, mauve, mauves, pourpre, raisins, grappe
quartets-spellings-pink = roses, cochons, porc, porcs
quartets-spellings-brown = marrons, brun, brune, bruns, brunes, ourse, ourson, nounours
# "2 🐸 vert" would lack its plural.
quartets-cards = { $card } ×{ $count }
quartets-no-cards = aucune carte

## Color Quartets: how to play

quartets-pitch = Demande des couleurs, retiens qui a quoi et réunis les cartes par quatre.
quartets-rules =
    Réunis les quatre cartes d’une couleur pour faire un carré. La personne qui a le plus de carrés gagne !
    1. À ton tour, choisis quelqu’un et demande-lui une couleur que tu as en main.
    2. Si cette personne a des cartes de cette couleur, elle te les donne toutes, et tu demandes encore.
    3. Sinon, tu pioches une carte. Si c’est la couleur demandée, tu demandes encore. Si c’en est une autre, ton tour est fini.
    4. Chaque carré est posé sur la table. La partie s’arrête quand les huit sont posés.
    -# Écoute ce que demandent les autres : tu sauras ce qu’ils ont en main. De 3 à 6 joueurs.
quartets-coaching = Réunis les quatre cartes d’une couleur. Choisis quelqu’un, puis une couleur de ta main. Si cette personne en a, tu les reçois et tu rejoues. **Conseil** te suggère un coup.
quartets-rule-open_log = Variante : journal ouvert. **Journal** affiche toutes les demandes passées.

## Color Quartets: the moves

quartets-asked-got = { $count ->
    [one] { $name } demande { $card } à { $asked } et reçoit { $count } carte.
   *[other] { $name } demande { $card } à { $asked } et reçoit { $count } cartes.
}
quartets-asked-drew = { $name } demande { $card } à { $asked }, en vain, et pioche une carte.
quartets-asked-lucky = { $name } demande { $card } à { $asked }, en vain, mais tire cette couleur. Bonne pioche !
quartets-asked-no = { $name } demande { $card } à { $asked }, en vain.
quartets-laid = { $name } pose le carré { $card } !
quartets-refilled = { $name } n’a plus de cartes et en pioche une.
quartets-passed = { $name } n’a personne à qui demander.
quartets-you-asked-got = { $asked } t’a donné { $card } ×{ $count }.
quartets-you-asked-drew = { $asked } n’avait aucun { $card }. Tu as pioché un { $drawn }.
quartets-you-asked-lucky = { $asked } n’avait aucun { $card }, mais tu en as tiré un. Bonne pioche !
quartets-you-asked-no = { $asked } n’avait aucun { $card }, et la pioche est vide.
quartets-you-laid = Tu as posé le carré { $card } !
quartets-you-refilled = Ta main était vide, alors tu as pioché un { $drawn }.
quartets-you-passed = Tu n’avais personne à qui demander.
quartets-your-hand = Ta main : { $cards }.
quartets-no-more-turns = Ta main et la pioche sont vides : tu n’as plus de tour à jouer. Tes carrés comptent toujours.
quartets-all-laid = Les huit carrés sont posés.
quartets-out-of-asks = { $limit ->
    [one] Une partie s’arrête après { $limit } demande : les carrés posés sur la table décident du résultat.
   *[other] Une partie s’arrête après { $limit } demandes : les carrés posés sur la table décident du résultat.
}
quartets-showdown = { $count ->
    [0] { $name } n’a posé aucun carré.
    [one] { $name } a posé { $count } carré : { $emoji }
   *[other] { $name } a posé { $count } carrés : { $emoji }
}
quartets-showdown-holding = { $count ->
    [0] { $name } n’a posé aucun carré. En main : { $cards }.
    [one] { $name } a posé { $count } carré { $emoji }. En main : { $cards }.
   *[other] { $name } a posé { $count } carrés { $emoji }. En main : { $cards }.
}

## Color Quartets: refusals

quartets-no-such-player = Je ne vois pas de qui il s’agit. Tu peux demander à { $players }.
quartets-several-players = Ce nom correspond à plusieurs personnes. Utilise un numéro de place : { $players }.
quartets-asked-self = Tu ne peux rien te demander à toi-même. Tu peux demander à { $players }.
quartets-empty-handed = Cette personne n’a pas de cartes. Tu peux demander à { $players }.
quartets-no-such-color = Je ne connais pas cette couleur. Tu peux demander { $cards }.
quartets-several-colors = Demande une seule couleur à la fois : { $cards }.
quartets-color-not-held = Tu ne peux demander qu’une couleur de ta main : { $cards }.

## Color Quartets: hints

quartets-hint-completes = D’après les demandes passées, { $name } a forcément le reste de ton carré { $card }.
quartets-hint-sure = D’après les demandes passées, { $name } a forcément au moins un { $card } : tu l’obtiendras et tu rejoueras.
quartets-hint-only-ask = Tu n’as qu’une couleur, { $card }, et tu ne peux demander qu’à { $name }.
quartets-hint-probable = D’après les demandes passées, { $name } a probablement au moins un { $card }.
quartets-hint-draws = { $name } n’a aucun { $card } : cette demande te fera donc piocher une carte.
quartets-hint-already-known = Tout le monde sait déjà que tu as au moins un { $card } : en demander à { $name } ne dévoile aucune autre couleur.
quartets-hint-likeliest = Parmi les autres, c’est { $name } qui a le plus de chances d’avoir un { $card }.
quartets-hint-small-risk = Demander { $card } à { $name } ne met qu’une carte en danger, et ne révèle rien de ta couleur la plus fournie.
quartets-hint-best-tried = Sans garantie, mais demander { $card } à { $name } semble être ton meilleur coup.

## Color Quartets: the review

quartets-review-heading = Ton analyse
quartets-review-moment = **Coup { $number } :** tu as demandé { $askedCard } à { $asked }. Il valait mieux demander { $card } à { $name }.
quartets-lesson-completes = Les demandes précédentes te l’indiquaient : { $name } avait le reste de ton carré { $card }.
quartets-lesson-sure = Les demandes précédentes te l’indiquaient : { $name } avait au moins un { $card }.
quartets-lesson-had-none = Les demandes précédentes te l’indiquaient : { $asked } n’avait aucun { $askedCard }.
quartets-lesson-likelier = Les demandes précédentes te l’indiquaient : ce coup avait bien plus de chances de te rapporter une carte.
quartets-lesson-gave-away = Tout le monde savait déjà que tu avais au moins un { $card }. En demandant { $askedCard }, tu as aussi dévoilé cette couleur.
quartets-review-none-missed = Bien joué ! Je n’ai trouvé aucune erreur évidente.
quartets-review-no-asks = Tu n’as demandé aucune carte dans cette partie : il n’y a rien à analyser.
quartets-review-note = Seul compte ce que tu pouvais savoir.

## BeFOUR You Know: the tokens

befour-token-red = rouge
befour-token-yellow = jaune
befour-token-green = vert
befour-token-blue = bleu
befour-token-wild = joker

## BeFOUR You Know: how to play

befour-pitch = Quatre jetons à aligner, mais personne ne connaît ta couleur.
befour-rules =
    Tu as une couleur secrète. Aligne quatre jetons de cette couleur sans que personne ne la devine !
    1. À ton tour, un jeton est pioché dans le sac. Il peut être de n’importe quelle couleur.
    2. Pose-le sur la case libre de ton choix : pour bâtir ton alignement, en gêner un autre, ou bluffer.
    3. Un 🌈 joker compte pour toutes les couleurs.
    4. Quatre jetons alignés (à l’horizontale, à la verticale ou en diagonale) font gagner la personne qui a cette couleur, peu importe qui pose le dernier.
    -# Si plus aucun alignement n’est possible, c’est match nul. De 2 à 4 joueurs.
befour-coaching = Tu gagnes en alignant quatre jetons de ta couleur secrète : regroupe les tiens et disperse les autres. Choisis une colonne, puis une case. **Conseil** te suggère un coup.
befour-rule-tiebreak = Variante : départage. En cas de match nul, la victoire va à qui a le plus de lignes de trois.

## BeFOUR You Know: the moves

befour-placed = { $name } pose un jeton { $token } en { $square }.
befour-you-placed = Tu as posé un jeton { $token } en { $square }.
# "entre … et", since "de a1" would want an elision.
befour-row = { $count } jetons alignés en { $color }, entre { $start } et { $end } !
befour-row-of = { $count } jetons alignés en { $color }, entre { $start } et { $end } : cette couleur est à { $name } !
befour-row-nobodys = { $count } jetons alignés en { $color }, entre { $start } et { $end }, mais cette couleur n’est à personne.
befour-your-color = Ta couleur secrète : { $color }.
befour-no-row-left = Plus aucun alignement de quatre n’est possible.
befour-own-row-first = Quand un joker termine les alignements de plusieurs personnes, celui de la personne qui l’a posé l’emporte.
befour-threes-decide = Le départage tranche : la victoire va à qui a le plus de lignes de trois.
befour-showdown = { $name } jouait en { $color }.
befour-showdown-threes = { $count ->
    [0] { $name } jouait en { $color }, sans aucune ligne de trois.
    [one] { $name } jouait en { $color }, avec { $count } ligne de trois.
   *[other] { $name } jouait en { $color }, avec { $count } lignes de trois.
}

## BeFOUR You Know: refusals

befour-no-such-square = Une case, c’est une colonne entre a et h et une rangée entre 1 et 8, comme `{ $square }`.
befour-square-taken = Cette case est prise. Choisis-en une libre, comme `{ $square }`.

## BeFOUR You Know: hints

befour-hint-wins = En { $square }, ce jeton complète un alignement de quatre dans ta couleur : tu gagnes.
befour-hint-only-square = La seule case libre est { $square }.
befour-hint-makes-three = En { $square }, ce jeton te donne une ligne de trois, qui compte pour le départage.
befour-hint-builds = En { $square }, ce jeton porte ton alignement à { $count } sur 4.
befour-hint-blocks = En { $square }, ce jeton bloque un alignement { $color } qui en est à { $count } sur 4, et c’est peut-être la couleur de quelqu’un d’autre.
befour-hint-blocks-rival = En { $square }, ce jeton bloque un alignement { $color } qui en est à { $count } sur 4, et cette couleur est probablement à { $name }.
befour-hint-bluffs = La couleur de ce jeton n’est probablement à personne : bâtir un alignement { $color } en { $square } peut pousser quelqu’un à le bloquer pour rien.
befour-hint-harmless = En { $square }, ce jeton ne gêne aucun des alignements que tu as commencés.
befour-hint-best-tried = J’ai comparé toutes les cases libres, et { $square } est la meilleure pour ta couleur.

## BeFOUR You Know: the review

befour-review-heading = Les couleurs étaient-elles faciles à deviner ?
befour-review-seat = { $name } jouait en { $color }. Le public avait en moyenne { $percent } % de chances de le deviner.
befour-review-button = Bluff
befour-review-bluffer = 🎭 C’est **{ $name }** qui a le mieux bluffé.
befour-review-note = Seul compte ce que tout le monde pouvait voir. Au hasard, on tombe juste 1 fois sur 4.
befour-review-covered = Les coups joués par un ordi à la place de quelqu’un ne sont pas comptés.

## BeFOUR You Know: a move in a player's own review, above its board

befour-moment = **Coup { $number } :** tu as posé un jeton { $token } en { $made }, mais il valait mieux jouer en { $better }.
befour-lesson-wins = En { $better }, il complétait ton alignement de quatre, et tu gagnais.
befour-lesson-finished-row = Tu as complété un alignement de quatre en { $color }, qui n’était pas ta couleur.
befour-lesson-spoiled-three = Il ne manquait qu’un jeton à ton alignement, et tu l’as bloqué toi-même.
befour-lesson-left-three = Il ne manquait qu’un jeton à un alignement { $color }, et { $better } l’aurait bloqué.
befour-lesson-two-ways = En { $better }, il ne t’aurait manqué qu’un jeton, avec plusieurs cases pour gagner.
befour-lesson-gave-three = Après ton coup, il ne manquait plus qu’un jeton à un alignement { $color }.
befour-lesson-makes-three = En { $better }, il ne t’aurait manqué qu’un jeton pour en aligner quatre.
befour-lesson-scores = En { $better }, il t’aurait donné une ligne de trois, qui compte pour le départage.
befour-lesson-gave-score = Tu as fait une ligne de trois en { $color }, qui compte pour le départage.
befour-lesson-spoiled-two = Ton alignement avait déjà deux jetons, et tu l’as bloqué toi-même.
befour-lesson-left-two = Un alignement { $color } avait deux jetons sur quatre, et { $better } l’aurait bloqué.
befour-lesson-makes-two = En { $better }, il aurait porté ton alignement à deux jetons sur quatre.
befour-lesson-gave-two = Tu as porté un alignement { $color } à deux jetons sur quatre.
befour-lesson-none = Il n’y a pas de raison simple, mais { $better } te donnait de meilleures chances.
befour-lesson-maybe-rival = C’était peut-être la couleur de quelqu’un d’autre.
befour-moment-board = Tu jouais en { $color }. Voici le plateau avant ton coup :
befour-moment-note = Seul compte ce que tu pouvais savoir.
befour-moment-none = Bien joué ! Je n’ai trouvé aucune erreur évidente dans tes coups.
befour-moment-button = Coup { $number }
befour-words-row = Rangée { $row } : { $squares }.
befour-words-square = { $square } { $token }
befour-words-empty-rows = { $count ->
    [one] La rangée { $rows } est vide.
   *[other] Les rangées { $rows } sont vides.
}
befour-words-empty = Le plateau est vide. Ses colonnes vont de a à h, et ses rangées de 1 à 8.
befour-words-yours = { $color } (ta couleur)
befour-words-nobodys = { $color } (à personne)
befour-words-any = n’importe quelle couleur
befour-words-threat = À un jeton de l’alignement : { $color }, en { $squares }.
befour-words-across = Horizontale, { $start } à { $end } : { $color } a { $count } sur 4, il manque { $free }.
befour-words-down = Verticale, { $start } à { $end } : { $color } a { $count } sur 4, il manque { $free }.
befour-words-diagonal = Diagonale, { $start } à { $end } : { $color } a { $count } sur 4, il manque { $free }.
befour-words-through = **Lignes ouvertes passant par { $square }**, qui est libre :
befour-words-through-token = **Lignes ouvertes passant par { $square }**, qui contient { $token } :
befour-words-untouched = { $count ->
    [one] { $count } ligne n’a pas encore de jeton.
   *[other] { $count } lignes n’ont pas encore de jeton.
}
befour-words-dead = Aucune. Plus aucun alignement de quatre ne peut passer par cette case.
befour-words-best = **Lignes ouvertes à deux jetons ou plus**, les plus remplies d’abord :
befour-words-no-best = Aucune ligne ouverte n’a encore deux jetons.
befour-words-more = { $count ->
    [one] Il y en a { $count } autre. Indique une case à `/befour lines` pour entendre toutes ses lignes.
   *[other] Il y en a { $count } autres. Indique une case à `/befour lines` pour entendre toutes ses lignes.
}
befour-lines-button = Lignes ouvertes
befour-lines-menu = Lignes ouvertes d’une case

## Words in pictures

picture-alphabet = abcdefghijklmnopqrstuvwxyzàâæçéèêëîïôœùûüÿ
picture-color-count = { $color } ×{ $count }
picture-winner = Victoire !
picture-shared-win = Victoire partagée !
picture-game-over = Partie terminée

## Color Quartets: the table and the hand

picture-bank = Pioche : { $count }
# "Tu as un bleu ?" would ask about a bruise, and "du" does not go before "orange".
picture-ask = Des cartes en { $color } ?
picture-lucky = Bonne pioche !
picture-no-cards = Aucune carte
picture-quartets =
    { $count ->
        [one] { $count } carré
       *[other] { $count } carrés
    }
picture-goal = Réunis quatre cartes d’une couleur !
picture-nobody-wins = Personne ne gagne cette fois
picture-hand =
    { $count ->
        [one] Tu as { $count } carte
       *[other] Tu as { $count } cartes
    }
picture-empty-hand = Aucune carte en main
picture-still-in = Tu es toujours dans la partie !

## The rules posters

picture-ask-heading = Demande
picture-ask-step = Demande à quelqu’un une couleur que tu as.
picture-yes-heading = Oui ?
picture-yes-step = Tu les reçois toutes, et tu demandes encore.
picture-no-heading = Non ?
picture-no-step = Pioche. Même couleur ? Demande encore !
picture-collect-heading = Fais des carrés
picture-collect-step = Quatre font un carré. Qui en a le plus gagne !
picture-quartets-tip = Écoute bien : chaque demande est un indice !
picture-secret-heading = Garde le secret
picture-secret-step = Une couleur est à toi. Ne le dis à personne !
picture-place-heading = Pioche et pose
picture-place-step = Quel que soit le jeton, pose-le sur une case libre.
picture-wild-heading = Jokers
picture-wild-step = Un arc-en-ciel vaut toutes les couleurs.
picture-row-heading = Quatre alignés
picture-row-step = Ta couleur te fait gagner, peu importe qui la pose !
picture-befour-tip = En rangée, en colonne ou en diagonale. Bluffe !

## BeFOUR You Know: the board, the secret color and the review's chart

picture-place = À poser
picture-bag = Sac
picture-own-color = Ta couleur
picture-nobodys = à personne
picture-draw = Match nul
picture-tiebreak = Match nul ? Départage au nombre de lignes de trois
picture-your-color = Chut ! Ta couleur secrète :
picture-four-wins = Quatre alignés, c’est gagné !
picture-moment-token = Ton jeton
picture-moment-made = Ton coup
picture-moment-better = Mieux
picture-chart-title = Qui a vendu la mèche ?
picture-chart-subtitle = Le public pouvait-il deviner chaque couleur ?
picture-blind-guess = au hasard
picture-chart-start = début
picture-chart-end = coup { $number }
picture-percent = { $percent } %
picture-average = en moyenne
picture-best-bluffer = Meilleur bluff !

## Alt text

alt-seat = Place { $seat } { $name }.
alt-turn = Tour : place { $seat }.
alt-computers =
    { $count ->
        [one] Un ordi joue à la place { $seats }.
       *[other] Des ordis jouent aux places { $seats }.
    }
alt-winners =
    { $count ->
        [one] Partie terminée. Victoire : place { $seats }.
       *[other] Partie terminée. Victoire : places { $seats }.
    }
alt-no-winner = Partie terminée. Personne ne gagne.
alt-table = Table de Color Quartets.
alt-lit-seat = Choix : place { $seat }.
alt-bank =
    { $count ->
        [one] Pioche : { $count } carte.
       *[other] Pioche : { $count } cartes.
    }
alt-ask-got = Dernière demande : la place { $seat } demande { $color } à la place { $target } et en reçoit { $count }.
alt-ask-drew = Dernière demande : la place { $seat } demande { $color } à la place { $target }, en vain, puis pioche une carte.
alt-ask-lucky = Dernière demande : la place { $seat } demande { $color } à la place { $target }, en vain, puis pioche cette couleur.
alt-ask-no-bank = Dernière demande : la place { $seat } demande { $color } à la place { $target }, en vain ; la pioche est vide.
alt-seat-cards =
    { $count ->
        [one] Place { $seat } { $name } : { $count } carte ; aucun carré.
       *[other] Place { $seat } { $name } : { $count } cartes ; aucun carré.
    }
alt-seat-quartets =
    { $count ->
        [one] Place { $seat } { $name } : { $count } carte ; carrés : { $quartets }.
       *[other] Place { $seat } { $name } : { $count } cartes ; carrés : { $quartets }.
    }
alt-open-hand = Main de la place { $seat } : { $cards }.
alt-hand = Ta main : { $cards }.
alt-cards = { $color } ×{ $count } ({ $drawing })
alt-empty-hand = Ta main : aucune carte.
alt-quartets-replay =
    { $count ->
        [one] Replay d’une partie de Color Quartets en { $count } demande, toutes les mains visibles.
       *[other] Replay d’une partie de Color Quartets en { $count } demandes, toutes les mains visibles.
    }
alt-quartets-rules = Comment jouer à Color Quartets. 1 : Demande à quelqu’un une couleur que tu as. 2 : Si cette personne a des cartes de cette couleur, tu les reçois toutes et tu demandes encore. 3 : Sinon, pioche une carte. Si c’est la couleur demandée, demande encore. 4 : Quatre cartes d’une couleur font un carré. La personne qui a le plus de carrés gagne.
alt-quartets-banner = Color Quartets : des cartes avec une pomme, une carotte, une étoile, une grenouille, une baleine, du raisin, un cochon et un ours.
alt-board = Plateau de BeFOUR You Know, a1 en haut à gauche, jusqu’à h8.
alt-drawn = Jeton pioché : { $token }.
alt-last-move = Dernier coup : la place { $seat } pose un { $token } en { $square }.
alt-squares = Cases avec un { $token } : { $squares }.
alt-bag = Sac : { $tokens }.
alt-nobodys = À personne : { $colors }.
alt-lit-column = Choix : colonne { $column }.
alt-tiebreak = Départage : le plus de lignes de trois.
alt-rows =
    { $count ->
        [one] Alignement gagnant en { $color } : { $lines }.
       *[other] Alignements gagnants en { $color } : { $lines }.
    }
alt-threes =
    { $count ->
        [one] Départage gagné en { $color }, avec cette ligne de trois : { $lines }.
       *[other] Départage gagné en { $color }, avec ces lignes de trois : { $lines }.
    }
alt-seat-color = Place { $seat } { $name } : { $color }.
alt-seat-threes =
    { $count ->
        [one] Place { $seat } { $name } : { $color }, { $count } ligne de trois.
       *[other] Place { $seat } { $name } : { $color }, { $count } lignes de trois.
    }
alt-secret-red = Ta couleur secrète : rouge (cœur).
alt-secret-yellow = Ta couleur secrète : jaune (étoile).
alt-secret-green = Ta couleur secrète : vert (trèfle).
alt-secret-blue = Ta couleur secrète : bleu (losange).
alt-befour-replay =
    { $count ->
        [one] Replay d’une partie de BeFOUR You Know en { $count } coup, toutes les couleurs dévoilées.
       *[other] Replay d’une partie de BeFOUR You Know en { $count } coups, toutes les couleurs dévoilées.
    }
alt-befour-rules = Comment jouer à BeFOUR You Know. 1 : Tu as une couleur secrète. 2 : Pioche un jeton et pose-le sur une case libre, quelle que soit sa couleur. 3 : Un joker arc-en-ciel compte pour toutes les couleurs. 4 : Quatre jetons de ta couleur alignés à l’horizontale, à la verticale ou en diagonale te font gagner, peu importe qui les a posés.
alt-befour-banner = BeFOUR You Know : un cœur rouge, une étoile jaune, un joker arc-en-ciel, un trèfle vert et un losange bleu.
alt-moment = Avant le coup { $number }. Ta couleur : { $color }. Tu as posé un jeton { $token } en { $made }, case marquée d’une croix. Mieux : { $better }, marquée d’une coche.
alt-chart = Graphique des chances qu’avait le public de deviner chaque couleur, coup après coup.
alt-chart-seat = Place { $seat } { $name } : { $color }, de { $first } % à { $last } %, { $mean } % en moyenne.
alt-best-bluffer = Meilleur bluff : place { $seat }.

## Tables in threads

threads-line-opening = { $name } ouvre une table **{ $title }** dans un fil…
threads-line-lobby = { $name } a ouvert une table **{ $title }**. Rendez-vous dans { $channel }
threads-line-rematch = { $name } veut une revanche à **{ $title }** dans { $channel }
threads-line-practice = { $name } s’entraîne à **{ $title }** dans { $channel }
threads-line-playing = { $names } jouent à **{ $title }** dans { $channel }
threads-line-closed = La salle d’attente pour **{ $title }** dans { $channel } a fermé sans partie.
threads-game-in = **{ $title }** dans { $channel }
threads-your-table = Ta table est dans { $channel }
threads-go-button = Aller à la table
threads-ping-role = { $name } cherche du monde pour jouer à { $title } dans { $channel }

## Why no thread was made

threads-missing-permissions = { $count ->
    [one] Pour ouvrir des parties dans des fils, il me faut la permission { $permissions } dans ce salon. Les admins du serveur peuvent me l’accorder.
   *[other] Pour ouvrir des parties dans des fils, il me faut les permissions { $permissions } dans ce salon. Les admins du serveur peuvent me les accorder.
}
threads-none-here = Je ne peux pas créer de fil ici. Ouvre plutôt ta partie dans un salon textuel.
threads-none-in-dm = Termine-la ou arrête-la avant d’en ouvrir une autre.
threads-capped = Ce serveur a atteint le maximum de fils actifs permis par Discord. Fermes-en un, ou ouvre ta partie dans un autre salon.
threads-failed = Discord a refusé la création d’un fil. Réessaie, ou ouvre ta partie dans un autre salon.

## /settings

threads-settings-button = Fils et mentions
threads-when-busy = Une partie s’ouvre dans un fil **quand son salon est occupé**.
threads-always = **Chaque partie** s’ouvre dans un fil.
threads-when-busy-button = Fil si salon occupé
threads-always-button = Toujours un fil
threads-role-none = Les nouvelles tables ne mentionnent **aucun rôle**.
threads-role = Les nouvelles tables mentionnent { $role }, au plus une fois toutes les dix minutes. Les tournois programmés le mentionnent aussi.
threads-role-unmentionable = Je ne peux pas encore mentionner ce rôle. Active **Permettre à tout le monde de @mentionner ce rôle** dans ses paramètres.
threads-role-everyone = Je ne mentionne jamais tout le serveur. Choisis un rôle pour les personnes qui veulent être averties des parties.
threads-role-menu = Rôle à mentionner pour les nouvelles tables
threads-role-clear-button = Aucune mention
threads-back-button = Retour

## /games

command-games = Tes tours à jouer, tes tables, les places libres et les parties à regarder
games-turn-heading = À toi de jouer
games-invited-heading = Invitations
games-own-heading = Tes tables
games-entered-heading = Tes tournois
games-sign-ups-heading = Tournois à rejoindre
games-check-in = **Tu n’as pas fait ton check-in.** Fais-le sur la fiche du tournoi, sinon tu n’auras pas de place.
games-watch-heading = Parties à regarder
games-open-heading = Places libres
games-free-seats = { $count ->
    [one] { $count } place libre
   *[other] { $count } places libres
}
games-more-button = Voir plus
games-none = Tu n’as pas de table ici, et aucune place n’est libre. `/play` ouvre une table.
games-none-in-dm = Tu n’as de table nulle part. `/play` en ouvre une.

## Tournaments

command-tournament = Des parties en plusieurs manches, jusqu’à 200 joueurs, avec un tableau des scores
command-tournament-create = Pour l’organisation : ouvrir un tournoi dans ce salon
command-tournament-join = Rejoindre le tournoi de ce salon, dès sa prochaine manche
command-tournament-leave = Ne pas jouer les prochaines manches du tournoi
command-tournament-begin-round = Pour l’organisation : lancer maintenant la première manche, ou la suivante
command-tournament-scores = Ta table, ton score et celui des autres
command-tournament-cancel = Pour l’organisation : annuler le tournoi de ce salon
command-tournament-finish = Pour l’organisation : terminer le tournoi maintenant, sur les scores actuels
command-tournament-remove = Pour l’organisation : exclure définitivement quelqu’un du tournoi
tournament-option-reason = Le motif, que tout le monde pourra lire
tournament-option-game = À quel jeu jouer
tournament-option-rounds = Combien de parties joue chaque personne

tournament-join-button = Rejoindre
tournament-leave-button = Quitter
tournament-begin-button = Commencer
tournament-scores-button = Scores
tournament-file-button = Télécharger les scores
tournament-file = Voici les scores du tournoi { $number }, sous forme de feuille de calcul.
tournament-table-button = Ma table
tournament-go-button = Aller à ma table
tournament-cancel-button = Annuler
tournament-cancel-confirm-button = Annuler le tournoi
tournament-keep-button = Le maintenir
tournament-finish-confirm-button = Terminer le tournoi
tournament-keep_out-confirm-button = Exclure pour de bon
tournament-stop-confirm-button = Arrêter la partie
tournament-remove-confirm-button = Lui retirer sa place
tournament-refrain-button = Ne rien changer

tournament-name = Tournoi { $number }
tournament-name-and-round = Tournoi { $number }, manche { $round } sur { $rounds }
tournament-thread = Table { $table } · Manche { $round } · Tournoi { $number }
tournament-format = { $count ->
    [one] { $count } manche, { $pace }.
   *[other] { $count } manches, { $pace }.
}
tournament-starts-at = Début : { $time } ({ $wait }).
tournament-starts-by-hand = Tout commence quand l’organisation appuie sur « Commencer ».
tournament-players = **Joueurs : { $count } sur { $limit }**
tournament-scoring = Une partie rapporte jusqu’à 1 point, en proportion des adversaires que tu devances à ta table.
tournament-ties = En cas d’égalité, on compare les « rivaux » : les résultats des personnes que tu as affrontées.
tournament-join-brings = Si tu participes, je te mentionne à chaque manche dans le fil de ta table, et je peux t’envoyer un MP.
tournament-tables-left = { $count ->
    [one] { $count } table n’a pas encore fini.
   *[other] { $count } tables n’ont pas encore fini.
}
tournament-round-ends = Fin de cette manche au plus tard : { $time } ({ $wait }).
tournament-banks = Chaque personne a aussi une réserve de temps par partie, pour l’ensemble de ses tours. Qui l’épuise perd sa place.
tournament-line = #{ $rank } { $name } : { $points } (rivaux : { $rivals }).
tournament-line-playing = #{ $rank } { $name } : { $points } (rivaux : { $rivals }), partie en cours.
tournament-picture-points = Points
tournament-picture-rivals = Rivaux
tournament-picture-no-scores = Les scores s’afficheront à la fin de chaque partie.
tournament-picture-more = { $count ->
    [one] et { $count } autre personne
   *[other] et { $count } autres personnes
}
tournament-call = Voici votre table pour la manche { $round } sur { $rounds }.
tournament-table-playing = { $table } En cours : { $players }
tournament-table-over = { $table } Terminée : { $players }

tournament-own = **Ton score : { $points }. Ton rang : { $rank } sur { $count }.**
tournament-own-table = Ta table : { $table }
tournament-own-opening = Ta table va bientôt ouvrir. Tu y recevras une mention.
tournament-own-kept-out = Tu es définitivement hors de ce tournoi.
tournament-name-kept-out = { $name } (hors tournoi)
tournament-scores-as-they-stood = Personne ne l’a remporté. Voici où en étaient les scores.
tournament-own-done = Tu n’as plus de partie à jouer.
tournament-own-out = Tu ne joueras pas la prochaine manche, sauf si tu rejoins de nouveau le tournoi.
tournament-created = Le tournoi est ouvert. Appuie sur **{ $button }** sur sa fiche si tu veux jouer aussi.

tournament-joined = C’est noté, tu participes. Tu recevras une mention à ta table au début de la prochaine manche.
tournament-left = Tu ne joueras pas les prochaines manches.
tournament-left-mid-game = Tu ne joueras pas les prochaines manches. Ta partie en cours compte toujours : merci de la terminer.
tournament-begun = La première manche se met en place.
tournament-cancel-confirm = Annuler ce tournoi ? Les parties en cours seront arrêtées, et personne ne le remportera.
tournament-finish-confirm = Terminer ce tournoi maintenant ? Plus aucune manche ne sera jouée, et les scores resteront acquis.
tournament-finish-winners = La victoire irait à : { $names }.
tournament-finish-stops = { $count ->
    [one] { $count } partie en cours sera arrêtée et ne rapportera aucun point.
   *[other] { $count } parties en cours seront arrêtées et ne rapporteront aucun point.
}
tournament-keep_out-confirm = Exclure définitivement { $name } de ce tournoi ? Cette personne perdra toute partie en cours, et ne pourra ni revenir ni gagner.
tournament-stop-confirm = Arrêter cette partie ? Elle ne changera aucune cote. Chaque personne reçoit un demi-point, ou 0 si elle a cédé sa place ou n’a joué aucun des tours qu’elle a eus.
tournament-remove-confirm = Retirer sa place à { $name } ? Cette personne marquera 0 dans cette partie, et pourra revenir pour n’importe quelle manche suivante. `/tournament remove` exclut quelqu’un pour de bon.
tournament-ruler-stays-out = Une fois cette décision prise, tu ne pourras ni rejoindre ni gagner ce tournoi.
tournament-ruled = Ta décision est prise, et tout le monde peut la lire.
tournament-question-expired = Cette question a expiré. Au besoin, relance la commande.
tournament-kept = Rien n’a changé.

tournament-won = **{ $name } remporte le tournoi { $number } !**
tournament-won-shared = **{ $names } se partagent la victoire du tournoi { $number } !**
tournament-won-by-many = { $count ->
   *[other] **{ $count } personnes se partagent la victoire du tournoi { $number } !**
}
tournament-profile-wins = Tournois remportés : { $count }.
tournament-finished-too_few = Il s’est terminé plus tôt que prévu, car il restait trop peu de monde.
tournament-finished-no_games = Il s’est terminé plus tôt que prévu, car aucune table d’une manche n’a pu ouvrir.
tournament-finished-organizer = L’organisation y a mis fin plus tôt que prévu.
tournament-walkovers = Les personnes restées ont reçu un point par manche non jouée.
tournament-called_off-no_points = Personne ne remporte le tournoi, car aucune des personnes qui pouvaient le gagner n’a marqué.
tournament-called_off-organizer = L’organisation a mis fin au tournoi plus tôt que prévu, et il ne reste aucun résultat pour en décider l’issue.
tournament-called_off-cancelled = Le tournoi est annulé.
tournament-called_off-too_few = Le tournoi est annulé, car il y avait trop peu de monde.
tournament-called_off-never_begun = Le tournoi est annulé, car personne ne l’a lancé en une semaine.
tournament-called_off-no_games = Le tournoi est annulé, car aucune de ses parties n’est allée à son terme.
tournament-called_off-no_channel = Le tournoi est annulé, car son salon a été supprimé.
tournament-game-counts = Ce résultat compte pour le tournoi : { $channel }
tournament-game-void = Si le tournoi continue, qui a gardé sa place reçoit un demi-point, à moins d’avoir choisi de ne pas jouer : { $channel }
tournament-game-too-short = Cette partie s’est terminée avant que tout le monde ait joué : elle ne change aucune cote.

tournament-trouble = Certaines tables ne peuvent pas encore ouvrir.
tournament-trouble-rationed = Discord me fait attendre quelques minutes avant de créer d’autres fils.
tournament-trouble-threads = Ce serveur a trop de fils actifs. En fermer quelques-uns aiderait.
tournament-trouble-other = Discord a refusé un fil, ou un message dans ce fil.

tournament-organizers-only = C’est réservé à l’organisation : les personnes qui ont la permission **Gérer les événements** ou **Gérer le serveur**.
tournament-needs-text-channel = Un tournoi ouvre un fil par table : crée-le donc dans un salon textuel ordinaire.
tournament-refusal-none_here = Il n’y a pas de tournoi dans ce salon. L’organisation peut en ouvrir un avec `/tournament create`.
tournament-refusal-channel_busy = Ce salon a déjà un tournoi. Attends sa fin, annule-le, ou utilise un autre salon.
tournament-refusal-over = Ce tournoi est terminé.
tournament-refusal-begun = Ce tournoi a déjà commencé.
tournament-refusal-barred = Tu es sous le coup d’une suspension des tournois de ce serveur. `/referee log` en donne le motif.
tournament-refusal-full = Ce tournoi est complet. La limite est de { $limit } joueurs.
tournament-refusal-last_round = La dernière manche a commencé : il est trop tard pour rejoindre le tournoi.
tournament-refusal-already_in = Tu participes déjà à ce tournoi.
tournament-refusal-kept_out = L’organisation a prononcé ton exclusion de ce tournoi : tu ne peux pas le rejoindre.
tournament-refusal-already_kept_out = Cette personne est déjà définitivement hors de ce tournoi.
tournament-refusal-has_ruled = Tu as rendu une décision dans ce tournoi : tu ne peux pas y jouer.
tournament-refusal-has_place = Tu participes à ce tournoi : tu ne peux pas l’arbitrer. Demande à un autre membre de l’organisation, ou cède ta place avec `/tournament leave`.
tournament-refusal-own_game = Une partie où tu as joué est toujours en cours : tu ne peux pas encore arbitrer ce tournoi.
tournament-refusal-no_scores = S’il se terminait maintenant, personne ne le gagnerait. Attends la fin d’une partie, ou utilise `/tournament cancel`.
tournament-refusal-not_in = Tu ne participes pas à ce tournoi.
tournament-refusal-too_few = Il faut au moins { $limit } joueurs pour commencer ce tournoi.
tournament-refusal-start_past = Le tournoi doit commencer dans une minute au plus tôt, pour laisser le temps de s’inscrire.
tournament-refusal-start_too_far = Le tournoi doit commencer dans { $limit } jours au plus tard.

## The break between a tournament's rounds

command-tournament-break = Pour l’organisation : prolonger cette pause, ou la prochaine
tournament-option-minutes = Minutes avant la prochaine manche, à partir de maintenant ou de la fin de celle-ci
break-button = Pause de { $count } min
break-end-button = Reprendre
next-round-after-games = La manche { $round } commence dès que toutes les tables ont fini.
next-round-after-break = { $count ->
    [one] La manche { $round } commence { $count } minute après la fin de la dernière partie.
   *[other] La manche { $round } commence { $count } minutes après la fin de la dernière partie.
}
next-round-at = La manche { $round } commence { $wait }.
next-round-too-few = Il y a trop peu de monde pour la manche { $round }. Sans nouvelles inscriptions, le tournoi se termine { $wait }.
tournament-long_break-confirm = { $count ->
    [one] Faire attendre tout le monde { $count } minute de plus avant la manche { $round } ?
   *[other] Faire attendre tout le monde { $count } minutes de plus avant la manche { $round } ?
}
tournament-long_break-confirm-button = Prolonger la pause
tournament-end_break-confirm = Lancer la manche { $round } maintenant ? Le chrono tournera aussi pour les personnes encore absentes.
tournament-end_break-confirm-button = Lancer la manche
tournament-refusal-no_break_yet = La première manche n’a pas commencé : il n’y a pas encore de pause à prolonger.
tournament-refusal-no_next_round = Aucune manche ne suit celle-ci : il n’y a donc pas de pause.
tournament-refusal-round_running = Cette manche a déjà commencé. La suivante doit attendre que toutes les tables aient fini.
tournament-refusal-break_longer = La pause dure déjà au moins aussi longtemps.
tournament-refusal-players_break = Tu joues dans ce tournoi : tu ne peux pas faire durer une pause plus de { $limit } minutes en tout. Un membre de l’organisation qui ne joue pas peut la prolonger davantage.
tournament-refusal-players_wait = Tu joues dans ce tournoi : tu ne peux pas lancer une manche plus tôt qu’annoncé. Un membre de l’organisation qui ne joue pas peut le faire.

## Leagues

command-tournament-league = Pour l’organisation : ouvrir une ligue, où toutes les parties se jouent à la fois, sur des jours
league-option-games = Combien de parties joue chaque personne
league-option-days = Combien de jours peuvent durer les parties, par exemple 28
league-format = { $count ->
    [one] Une ligue : chaque personne joue { $count } partie, quand elle a un moment.
   *[other] Une ligue : chaque personne joue { $count } parties à la fois, quand elle a un moment.
}
league-days = { $count ->
   *[other] Elle dure jusqu’à { $count } jours. À chaque table, ces jours sont partagés en réserves de temps égales, une par personne. Qui épuise la sienne perd sa place.
}
league-turn-hours = { $count ->
    [one] Ta réserve suffit pour une longue partie si tu prends en moyenne { $count } heure par tour. Aucun tour ne peut dépasser 2 jours.
   *[other] Ta réserve suffit pour une longue partie si tu prends en moyenne { $count } heures par tour. Aucun tour ne peut dépasser 2 jours.
}
league-join-brings = Si tu participes, je te mentionne à chacun de tes tours, sauf si tu choisis un résumé silencieux par jour. Je peux t’envoyer un MP pour chaque partie.
league-days-needed = Dans une longue partie, une personne qui ne passe qu’une fois par jour peut manquer de temps, sauf si la ligue dure { $once } jours. À deux passages par jour, il faut { $twice } jours. Si tes joueurs ont besoin de plus de temps, annule cette ligue et ouvres-en une autre.
league-begun = Les parties de la ligue se mettent en place.
league-ends = Fin de la ligue au plus tard : { $time } ({ $wait }).
league-thread = Table { $table } · Tournoi { $number }
league-call = { $count ->
    [one] La ligue a commencé, et voici votre table.
   *[other] La ligue a commencé, et voici l’une de vos { $count } tables. C’est peut-être déjà à vous de jouer ailleurs.
}
league-joined = C’est noté, tu participes. Au début de la ligue, toutes tes parties s’ouvriront, et tu recevras une seule mention.
league-tables-button = Mes tables
league-all-tables-button = Toutes les tables
league-next-button = Table suivante ({ $count })
league-no-turns-left = Aucune autre partie de ligue ne t’attend pour l’instant.
league-own-games = Tes parties terminées : { $over } sur { $count }.
league-games-over = Parties jouées : { $over } sur { $count }.
league-table-turn = { $table } **À toi de jouer**, ton tour finit { $ends }. Avec { $players }.
league-table-waiting = { $table } Ce n’est pas ton tour. Avec { $players }.
league-table-gone = { $table } Tu n’y as plus ta place. Avec { $players }.
league-table-over = { $table } Terminée, ton score : { $points }. Avec { $players }.
league-table-unopened = Cette table n’a pas encore ouvert. Avec { $players }.
league-table-never-opened = Cette table n’a jamais ouvert, et ton score y est de { $points }. Avec { $players }.
league-summary-on-button = Un résumé, sans mentions
league-summary-off-button = Mention à chaque tour
league-summary-on = Tu reçois au plus un MP silencieux par jour, avec les tables où c’est ton tour. Je ne te mentionne que là où ta réserve de temps est tombée à 4 jours, là où un tour manqué te coûterait ta place, ou si je ne peux pas t’envoyer de MP.
league-look-more-often = { $count ->
    [0] Passe plusieurs fois par jour. À chaque table, ta réserve de temps est de moins d’un jour.
    [one] Passe plus d’une fois par jour. À un jour par tour, ta réserve de temps ne dure que { $count } tour, et une partie peut en demander plus.
   *[other] Passe plus d’une fois par jour. À un jour par tour, ta réserve de temps ne dure que { $count } tours, et une partie peut en demander plus.
}
league-summary-off = Tu reçois une mention à chacun de tes tours.
league-summary-needs-dms = Le résumé arrive en MP, et tu as désactivé mes MP. Active-les d’abord dans `/settings`.
league-summary = { $count ->
    [one] **Ta ligue { $title }** dans { $channel } ({ $time }) : { $count } table attend ton coup.
   *[other] **Ta ligue { $title }** dans { $channel } ({ $time }) : { $count } tables attendent ton coup.
}
league-summary-line = { $table } Ton tour finit { $ends }, et ta réserve de temps { $bank }.
league-summary-foot = Pour recevoir plutôt des mentions, appuie sur **{ $button }** sur la fiche de la ligue.
league-leave-confirm = { $count ->
    [one] Quitter la ligue ? Tu abandonnes { $count } partie en cours, qui compte comme une défaite, et tu ne pourras pas revenir. Tes points restent acquis.
   *[other] Quitter la ligue ? Tu abandonnes tes { $count } parties en cours, qui comptent comme des défaites, et tu ne pourras pas revenir. Tes points restent acquis.
}
league-leave-confirm-button = Tout abandonner
league-stay-button = Rester
league-left = Tu as quitté la ligue.
tournament-refusal-league_full = Cette ligue est complète. Chaque partie a besoin de sa propre table dès le début, et les tables d’un serveur ne suffisent que pour { $limit } joueurs. Avec moins de parties par personne, une ligue en accueille plus.
tournament-refusal-league_no_room = Chaque partie d’une ligue a besoin de sa propre table dès le début, et ce serveur ne peut pas en ouvrir autant. Tables libres pour cette ligue : { $limit }. Réessaie quand d’autres parties seront finies.
tournament-refusal-league_begun = Toutes les parties de cette ligue sont déjà réparties : il est trop tard pour la rejoindre.

## What comes next, in the thread of a tournament's table

next-button = Et après ?
next-no-rematch = Il te reste des parties à jouer dans le tournoi. La revanche attendra qu’elles soient finies.
next-scores-heading = Vos scores actuels dans le tournoi
next-final-heading = Vos scores finaux :
next-score = { $name } : { $points }
next-score-and-place = { $name } : { $points }, rang { $rank } sur { $count }
next-with-gain = { $points } (+{ $gained } ici)
next-night = Prochaine soirée : { $time } ({ $wait }).
next-will-ping = Vous recevrez une mention à votre prochaine table.
next-last-round = C’était votre dernière partie. Le classement final s’affichera ici quand toutes les tables auront fini.
next-league-goes-on = Le classement final sera connu quand toutes les parties de la ligue seront finies.
next-round-begun = **La manche { $round } a commencé.**
next-table = { $name } joue dans { $table }
next-table-opening = { $name } recevra une mention dès l’ouverture de sa table.
next-table-void = La table prévue pour { $name } n’a pas pu ouvrir : cette partie compte comme un match nul.
next-left-out = { $count ->
    [1] { $names } ne jouera pas les prochaines manches. Pour continuer, appuie sur **Rester**.
   *[other] { $names } ne joueront pas les prochaines manches. Pour continuer, chaque personne doit appuyer sur **Rester**.
}
next-stay-button = Rester
next-stay-refused = Ce bouton est pour les personnes qui ont perdu leur place. Pour jouer dès la prochaine manche, utilise `/tournament join`.

## A tournament's name, start, check-in and weekly series

schedule-command-edit = Pour l’organisation : renommer ou déplacer le tournoi, ou arrêter sa série hebdomadaire
schedule-option-name = Son nom, par exemple Coupe du vendredi
schedule-option-start = Le début : vendredi 20h, demain 19h30, ou un délai comme 45 (minutes) ou 1h 30m
schedule-option-repeat = Le refaire chaque semaine, le même jour et à la même heure
schedule-option-repeat-edit = True : le refaire chaque semaine à cet horaire. False : arrêter la série hebdomadaire
tournament-refusal-start_not_understood = Je n’ai pas compris cet horaire. Essaie un jour et une heure, comme `vendredi 20h` ou `8 janvier 20h30`, ou un délai comme `45` ou `1h 30m`.
tournament-refusal-start_needs_zone = Pour lire une heure, il me faut le fuseau horaire de ce serveur, qui n’en a pas encore. Tu peux aussi ajouter une ville ou `UTC` à la fin, ou donner un délai comme `45m` ou `1h 30m`.
schedule-weekly-needs-zone = Une soirée hebdomadaire suit l’heure locale : il me faut donc le fuseau horaire de ce serveur, qui n’en a pas encore.
schedule-zone-ask-a-manager = Une personne qui a la permission **Gérer le serveur** peut le choisir dans `/settings`, sous **Fuseau horaire**.
schedule-league-not-weekly = Une ligue ne peut pas avoir lieu chaque semaine.
schedule-weekly-needs-start = Une soirée hebdomadaire a besoin de l’option `start`, par exemple `vendredi 20h`.
schedule-name-blank = Ce nom ne contient rien que je puisse afficher. Choisis-en un avec des lettres ou des chiffres.
schedule-which = { $count ->
    [1] C’est bien ce que tu entends par **{ $typed }** ?
   *[other] Qu’entends-tu par **{ $typed }** ?
}
schedule-which-other = Rien ne change tant que tu n’as pas appuyé sur un horaire. Pour un autre, relance la commande avec un jour et une heure.
schedule-choice = { $day }, { $hour } · { $zone }
schedule-edit-what = Ajoute `name`, `start` ou `repeat` pour dire ce qui doit changer.
schedule-edited = **{ $tournament }** : les modifications sont enregistrées.
schedule-event-needs-permission = Avec la permission **Créer des événements**, je l’ajouterai aussi aux événements de ce serveur.
schedule-event = Pour jouer, appuie sur « Rejoindre » sur la fiche du tournoi, dans { $channel }. Indiquer ton intérêt ici ne suffit pas à t’inscrire.
schedule-announcement = **{ $tournament }** : les inscriptions sont ouvertes. Début : { $time }.
schedule-moved = **{ $tournament }** : l’organisation a changé l’horaire. Nouveau début : { $time } ({ $wait }).
schedule-cannot-come-button = Je ne peux pas
schedule-named-won = **{ $tournament } : { $name } l’emporte !** (Tournoi { $number })
schedule-named-won-shared = **{ $tournament } : { $names } se partagent la victoire !** (Tournoi { $number })
schedule-named-won-by-many = { $count ->
   *[other] **{ $tournament } : { $count } joueurs se partagent la victoire !** (Tournoi { $number })
}

schedule-check-in-button = Check-in
schedule-check-in-ahead = Le check-in ouvre à { $time }. Il faut le faire pour avoir une place.
schedule-check-in-open = **Le check-in est ouvert.** Il faut le faire pour avoir une place. Si tu t’inscris maintenant, il est automatique.
schedule-check-in-count = Check-in fait : { $count } sur { $players }.
schedule-joined = C’est noté, tu participes. Je te mentionnerai le { $time } pour le check-in, obligatoire pour avoir une place.
schedule-own-check-in = Le tournoi commence { $wait }, et tu n’as pas fait ton check-in. Pour garder ta place, appuie sur **Check-in** sur sa fiche, ou utilise `/tournament join`.
schedule-checked-in = Ton check-in est fait. La première manche commence { $wait }, et tu recevras une mention à ta table.
schedule-check-in-call = **{ $tournament }** commence { $wait }. Appuie sur **Check-in** pour garder ta place.
schedule-check-in-done = Toutes les personnes appelées ici ont répondu.
schedule-check-in-closed = Le check-in est fermé. Si tu l’as manqué, appuie sur **Rejoindre** pour jouer dès la prochaine manche.
schedule-begin-ask = { $count ->
    [one] { $count } personne n’a pas encore fait son check-in. Qui doit jouer si tu commences maintenant ?
   *[other] { $count } personnes n’ont pas encore fait leur check-in. Qui doit jouer si tu commences maintenant ?
}
schedule-begin-early = Début annoncé aux joueurs : { $time }. Les personnes absentes risquent de dépasser le temps et de perdre leur partie. Commencer quand même ?
schedule-short-notice-keeps-out = Avancer le début avec peu de préavis compte comme une décision d’arbitrage. Ensuite, tu ne pourras pas jouer dans ce tournoi.
tournament-refusal-short_notice = Tu joues dans ce tournoi : tu ne peux pas avancer son début avec moins de { $limit } heures de préavis, alors que d’autres ne sont peut-être pas là. Un membre de l’organisation qui ne joue pas peut le faire.
tournament-refusal-moved_too_often = L’horaire ne peut changer que { $limit } fois, car chaque changement mentionne les joueurs. Pour un autre horaire, annule ce tournoi et crées-en un nouveau.
schedule-begin-everyone-button = Tous les inscrits
schedule-begin-present-button = Seulement les présents
tournament-called_off-no_shows = Le tournoi est annulé, car trop peu de monde a fait son check-in.
tournament-called_off-missed = Le tournoi est annulé, car j’étais hors ligne quand il devait commencer.

schedule-weekly = Il a lieu chaque semaine : { $day }, { $hour } (fuseau { $zone }).
schedule-weekly-goes-on = Il a lieu chaque semaine : { $day }, { $hour } (fuseau { $zone }). Les inscriptions à la prochaine soirée ouvrent ici six jours avant.
schedule-weekly-lapsed = Personne n’est venu aux { $count } dernières soirées : la série hebdomadaire s’arrête.
schedule-only-this-night = Seule cette soirée est déplacée. Pour déplacer aussi les suivantes, utilise `/tournament edit` avec `repeat` sur True.
schedule-cancel-one-night = La soirée de la semaine prochaine est maintenue. Pour arrêter la série, utilise `/tournament edit` avec `repeat` sur False.
schedule-between-nights = La soirée de cette semaine est terminée. Tu pourras modifier la prochaine dès son annonce, six jours avant.
schedule-no-series = Ce salon n’a pas de soirée hebdomadaire.
schedule-series-ended = L’organisation a arrêté la série hebdomadaire. Aucune autre soirée ne sera annoncée.
schedule-series-last-night = L’organisation a arrêté la série hebdomadaire. Le tournoi actuel est le dernier.
schedule-series-replaced = Il remplace l’ancienne soirée hebdomadaire de ce salon.
schedule-series-waits = La prochaine soirée hebdomadaire de ce salon sera annoncée à la fin de ce tournoi.

## /standings

command-standings = Les classements et les cotes de ce serveur
standings-option-game = Quel jeu (les deux par défaut)
standings-option-season = Une saison passée
standings-season = Saison { $season }
standings-season-unrated = Saison { $season }, parties non classées
standings-page = Page { $page } sur { $pages }
standings-line = { $name } : cote { $rating }, { $played ->
    [one] { $played } partie
   *[other] { $played } parties
}, { $won ->
    [one] { $won } gagnée
   *[other] { $won } gagnées
}, { $shared ->
    [one] { $shared } partagée
   *[other] { $shared } partagées
}, { $drawn ->
    [one] { $drawn } nulle
   *[other] { $drawn } nulles
}.
standings-line-unrated = { $name } : { $played ->
    [one] { $played } partie
   *[other] { $played } parties
}, { $won ->
    [one] { $won } gagnée
   *[other] { $won } gagnées
}, { $shared ->
    [one] { $shared } partagée
   *[other] { $shared } partagées
}, { $drawn ->
    [one] { $drawn } nulle
   *[other] { $drawn } nulles
}.
standings-you = { $name } (toi)
standings-empty = Personne ne figure encore dans ce classement. { $command } ouvre une partie.
standings-not-on-board = Tu ne figures pas dans ce classement.
standings-no-such-season = Ce serveur en est à la saison { $season } : il n’y en a pas de plus récente.
standings-all-of = Tout voir : { $game }
standings-previous = Précédent
standings-next = Suivant
standings-rated = Parties classées
standings-unrated = Parties non classées
standings-manage = Gérer le classement
standings-undo = Annuler
standings-take-off = Retirer quelqu’un du classement
standings-taken-off = { $name } ne figure plus dans les classements de la saison { $season }, jusqu’à sa prochaine partie ici.
standings-no-such-player = Cette personne n’est plus enregistrée ici.
results-button = Export des résultats
results-file = Voici les résultats de ce serveur pour toutes les saisons, sous forme de feuille de calcul.
results-part = Voici le fichier { $number } sur { $total } des résultats de ce serveur, trop volumineux pour un seul fichier.
results-in-sight = Seules y figurent les parties des salons que tu peux voir. Celles des fils privés, ou des fils de salons privés, peuvent nécessiter la permission « Gérer les fils ».
results-none = Aucune partie ne s’est terminée dans un salon que tu peux voir.
results-too-large = Les résultats de ce serveur sont trop volumineux pour passer par Discord. La personne qui gère ce bot peut les obtenir avec `fourfold export --csv`.
results-busy = Je prépare déjà les résultats de ce serveur. Réessaie dans un instant.
results-managers-only = Il faut la permission « Gérer le serveur » pour télécharger les résultats.

## The pictures of /standings and /profile

standings-picture-rating = Cote
standings-picture-played = Jouées
standings-picture-won = Gagnées
standings-picture-shared = Partag.
standings-picture-drawn = Nulles
standings-picture-streak = Série
standings-picture-best = Record
standings-picture-you = toi
standings-picture-settling = « ? » signale une cote encore provisoire
standings-picture-yours = Il pourrait être à toi
standings-picture-empty = Termine une partie pour inaugurer le classement.
profile-picture-provisional = Provisoire
profile-picture-rivalry = { $ahead } devant · { $level ->
    [one] { $level } nul
   *[other] { $level } nuls
} · { $behind } derrière

## /profile

command-profile = Les cotes, le bilan, les séries et les rivaux de quelqu’un
profile-option-player = Le profil à afficher (le tien par défaut)
profile-of = Profil : { $name }.
profile-record = Cote { $rating }, { $played ->
    [one] { $played } partie
   *[other] { $played } parties
}, { $won ->
    [one] { $won } gagnée
   *[other] { $won } gagnées
}, { $shared ->
    [one] { $shared } partagée
   *[other] { $shared } partagées
}, { $drawn ->
    [one] { $drawn } nulle
   *[other] { $drawn } nulles
}. Série de victoires : { $streak } (record { $best }).
profile-chart = La courbe va de { $first } à { $last }.
profile-rival = Contre { $name } : { $ahead } fois devant, { $level } à égalité, { $behind } derrière.
profile-head-to-head = Face-à-face :
profile-no-games = Aucune partie classée cette saison.
profile-unrated = { $won ->
    [one] Non classées : { $won } gagnée sur { $played }.
   *[other] Non classées : { $won } gagnées sur { $played }.
}
profile-computers = Victoires contre les ordis
profile-computers-in = Victoires contre les ordis à { $game }, par niveau : { $scores }.
profile-score = { $won } sur { $played }
profile-level-score = { $level } : { $score }
profile-all-seasons = { $count ->
    [one] { $count } partie, toutes saisons confondues.
   *[other] { $count } parties, toutes saisons confondues.
}
profile-no-games-in-dm = Encore aucun résultat. L’entraînement ne compte pas.
profile-only-your-own = Ici, je ne peux afficher que ton profil. Pour celui de quelqu’un d’autre, demande sur un serveur.
ruling-stop = { $referee } a arrêté la partie { $number }.
ruling-remove = { $referee } a retiré { $name } de la partie { $number }.
ruling-keep_out = { $referee } a exclu { $name } du tournoi { $tournament }.
ruling-finish = { $referee } a mis fin au tournoi { $tournament } plus tôt que prévu, et ses scores restent acquis.
ruling-cancel = { $referee } a annulé le tournoi { $tournament }.
ruling-long_break = { $referee } a prolongé une pause du tournoi { $tournament }.
ruling-end_break = { $referee } a lancé une manche du tournoi { $tournament } plus tôt que prévu.
ruling-void = { $referee } a invalidé la partie { $number } : son résultat ne compte plus.
ruling-reinstate = { $referee } a rétabli la partie { $number } : son résultat compte de nouveau.
ruling-bar = { $count ->
    [0] { $referee } a suspendu { $name } des parties classées et des tournois.
    [one] { $referee } a suspendu { $name } des parties classées et des tournois, et a invalidé sa partie de cette saison.
   *[other] { $referee } a suspendu { $name } des parties classées et des tournois, et a invalidé ses { $count } parties de cette saison.
}
ruling-unbar = { $referee } a levé la suspension visant { $name }.
ruling-reason = Motif : { $reason }
ruling-log-button = Décisions
command-referee = Corriger des résultats et voir toutes les décisions d’arbitrage
command-referee-void = Invalider une partie terminée, pour qu’elle ne compte pas
command-referee-reinstate = Faire compter de nouveau une partie invalidée
command-referee-bar = Suspendre quelqu’un des parties classées et des tournois
command-referee-unbar = Lever une suspension
command-referee-log = Toutes les décisions d’arbitrage rendues sur ce serveur
referee-option-number = Le numéro de la partie dans /history
referee-option-player = La personne visée par la décision
referee-option-reason = Le motif. Tout le monde peut le lire
referee-not-allowed = Il faut la permission « Gérer les messages » ou « Gérer le serveur » pour rendre une décision.
referee-not-yourself = Tu ne peux pas statuer sur ton propre cas. Demande à quelqu’un d’autre d’arbitrer.
referee-not-a-person = Les bots ne jouent pas ici : il n’y a rien à arbitrer.
referee-reason-needed = Donne un motif que les autres puissent lire.
referee-stake-in-game = Tu as joué la partie { $number }, ou tu participes à son tournoi : quelqu’un d’autre doit l’arbitrer.
referee-stake-in-rival = Tu participes à un tournoi avec cette personne : jusqu’à la fin de celui-ci, quelqu’un d’autre doit arbitrer son cas.
referee-stake-in-games = { $count ->
    [one] Seule une autre personne chargée de l’arbitrage peut invalider sa partie de cette saison, car tu y as joué ou tu participes à son tournoi.
   *[other] Seule une autre personne chargée de l’arbitrage peut invalider ses { $count } parties de cette saison, car tu as joué dans au moins l’une d’elles ou tu participes à son tournoi.
}
referee-counts-for-nothing = La partie { $number } ne compte pas : il n’y a rien à invalider.
referee-needless-void = La partie { $number } a déjà été invalidée.
referee-needless-reinstate = La partie { $number } n’a pas été invalidée : il n’y a rien à rétablir.
referee-needless-bar = Cette personne est déjà suspendue.
referee-needless-unbar = Cette personne n’est pas suspendue.
referee-ask-void = **Invalider la partie { $number } de { $game } ?**
referee-ask-reinstate = **Rétablir la partie { $number } de { $game } ?**
referee-ask-bar = **Suspendre { $name } ?**
referee-ask-unbar = **Lever la suspension visant { $name } ?** Cette personne reviendra dans les classements, et pourra jouer des parties classées et des tournois. Les parties invalidées le restent. La décision sera annoncée avec ton nom.
referee-effect-void = Les cotes, classements, séries et face-à-face seront comme si elle n’avait jamais été jouée. Cela peut aussi changer les cotes des adversaires rencontrés ensuite.
referee-effect-reinstate = Les cotes, classements, séries et face-à-face seront comme si elle n’avait jamais été invalidée.
referee-effect-rating = La variation de { $gain } pour { $name } sera annulée.
referee-effect-void-tournament = Son tournoi la comptera comme une partie arrêtée, ce qui peut changer qui gagne.
referee-effect-reinstate-tournament = Son tournoi comptera de nouveau son résultat, ce qui peut changer qui gagne.
referee-effect-bar = Cette personne sortira des classements, des salles d’attente de parties classées et des tournois. Elle pourra finir toute partie commencée, et toujours jouer des parties amicales ou contre des ordis.
referee-effect-bar-voids = { $count ->
    [one] Tu peux aussi invalider sa partie de cette saison.
   *[other] Tu peux aussi invalider ses { $count } parties de cette saison.
} Les cotes, les classements et les scores des tournois sont alors recalculés, ce qui rend leurs points à ses adversaires.
referee-effect-public = La décision sera annoncée et consignée, avec ton nom et le motif éventuel.
referee-effect-stays-out = Après cette décision, tu ne pourras ni rejoindre ni gagner le tournoi { $number }.
referee-void-button = Invalider
referee-reinstate-button = Rétablir la partie
referee-bar-button = Suspendre
referee-bar-and-void-button = { $count ->
    [one] Suspendre, invalider { $count } partie
   *[other] Suspendre, invalider { $count } parties
}
referee-unbar-button = Lever la suspension
referee-log-newest = Dernières
referee-following = Je recalcule les classements. Après une longue saison, cela peut prendre quelques minutes.
referee-cancelled = Aucune décision n’a été rendue.
referee-lapsed = Cette question a expiré. `/referee log` affiche les décisions rendues, et tu peux relancer la commande.
referee-log-empty = Aucune décision d’arbitrage n’a été rendue sur ce serveur.

## /history and /replay

command-history = Les parties terminées ici
command-replay = Revoir une partie terminée, avec ses secrets dévoilés
history-option-number = Le numéro d’une partie dans /history (la dernière de ce salon par défaut)
history-empty =
    Aucune partie qui compte ne s’est encore terminée ici. L’entraînement ne compte pas. `/help` explique comment jouer.
    -# Une partie jouée dans un salon que tout le monde ne peut pas voir n’est listée que dans ce salon.
history-game = { $game }, partie { $number }
history-players = À la table : { $players }.
history-voided = L’arbitrage a invalidé cette partie : elle ne compte pas.
history-none-in-channel = Aucune partie terminée dans ce salon pour l’instant. `/history` affiche les autres.
history-not-shown = Il n’y a pas de partie { $number } terminée que je puisse montrer ici. `/history` en donne la liste.
history-busy = Je prépare déjà plusieurs replays. Réessaie dans un instant.
history-gone = Cette partie n’est plus enregistrée. `/history` affiche celles qui le sont.
history-record = Le relevé de la partie { $number } : la donne et tous les coups.
history-watch = Regarder un replay
history-newer = Plus récentes
history-older = Plus anciennes
history-read = Lire les coups
history-get-record = Obtenir le relevé

## The Quartets puzzle

puzzle-quartets-lines = Chaque ligne montre qui a demandé à qui. On ne peut demander que ses couleurs.
puzzle-quartets-goal = Qui a forcément une de tes couleurs ?
puzzle-might-hold = La place { $seat } peut n’avoir aucun { $card }, mais juste { $cards }.
puzzle-might-be = { $count ->
    [one] La place { $seat } peut n’avoir aucun { $card }. Le dernier peut être { $places }.
   *[other] La place { $seat } peut n’avoir aucun { $card }. Les { $count } autres peuvent être { $places }.
}
puzzle-with-seat = à la place { $seat }
puzzle-in-the-bank = dans la pioche
puzzle-rules-quartets =
    Il y a quatre cartes par couleur. Tu demandes à quelqu’un une couleur **que tu dois avoir en main**. Si cette personne en a, tu les prends toutes. Sinon, tu pioches.
    Une seule demande réussit à coup sûr. Déduis-la des demandes déjà faites, puis choisis une place et une couleur.
puzzle-reading-quartets =
    En haut de l’image, le nombre de cartes de chaque place. En dessous, ta main.
    1️⃣ → 2️⃣ 🍎 ✓ +1 signifie que la place 1 a demandé rouge à la place 2, et a reçu une carte.
puzzle-asked-for-it = À la ligne { $number }, la place { $seat } a demandé { $card }. On ne peut demander qu’une couleur qu’on a en main.
puzzle-kept-it = Depuis, personne n’a demandé { $card } à la place { $seat }.
puzzle-missing = { $count ->
    [one] La pioche est vide, donc quelqu’un d’autre a ce qui te manque : { $card } ×{ $count }.
   *[other] La pioche est vide, donc les autres ont ce qui te manque : { $card } ×{ $count }.
}
puzzle-emptied = { $count ->
    [0] La place { $seat } n’avait aucun { $card } après la ligne { $number }, et n’a pioché aucune carte inconnue depuis.
    [one] La place { $seat } n’avait aucun { $card } après la ligne { $number }, et a pioché seulement { $count } carte inconnue depuis.
   *[other] La place { $seat } n’avait aucun { $card } après la ligne { $number }, et a pioché seulement { $count } cartes inconnues depuis.
}
puzzle-counted = { $count ->
    [0] Les demandes révèlent toute la main de la place { $seat } : { $cards }.
    [one] Les demandes montrent que la place { $seat } a { $cards }, ce qui laisse seulement { $count } carte inconnue.
   *[other] Les demandes montrent que la place { $seat } a { $cards }, ce qui laisse seulement { $count } cartes inconnues.
}
puzzle-few-cards = { $count ->
    [one] La place { $seat } a seulement { $count } carte.
   *[other] La place { $seat } a seulement { $count } cartes.
}
puzzle-cannot-fail = Donc **la place { $seat } a forcément au moins un { $card }**, et cette demande réussit à coup sûr.

## The BeFOUR puzzle

puzzle-befour-first = **En { $count } tours, aligne quatre jetons en { $color },** quoi que fasse ton adversaire. Où poser le jeton 1, { $token } ?
puzzle-befour-goal = En { $count } tours, aligne quatre jetons en { $color }.
puzzle-befour-next = { $count ->
    [1] **Gagne maintenant.** Où poser le { $token } ?
   *[other] **Encore { $count } tours pour gagner.** Où poser le { $token } ?
}
puzzle-rules-befour =
    Ton adversaire et toi avez chacun une couleur, et posez à tour de rôle le jeton suivant, quelle que soit sa couleur, sur une case libre.
    - **Quatre jetons de ta couleur alignés, tu gagnes :** en rangée, colonne ou diagonale, peu importe qui pose le dernier.
    - Un 🌈 joker compte pour toutes les couleurs.
    Trouve les coups qui gagnent à temps, **même contre la meilleure défense**. Choisis une colonne, puis une case. Je joue l’adversaire.
puzzle-reading-befour = À droite de l’image, les prochains jetons sont numérotés, avec qui les posera.
puzzle-right-so-far = Jusqu’ici, tout est bon ! Ton adversaire pose un jeton { $token } en { $square }.
puzzle-own-goal = En { $square }, le jeton { $token } termine l’alignement de ton adversaire.
puzzle-drawn = Après { $square }, plus aucun alignement n’est possible : c’est match nul.
puzzle-no-row = En { $square }, le jeton { $token } ne termine aucun de tes alignements, et c’était ton dernier coup.
puzzle-outrun = Après ton coup en { $yours }, ton adversaire pose un jeton { $token } en { $square } et gagne.
puzzle-stopped = Après ton coup en { $yours }, ton adversaire pose un jeton { $token } en { $square }. Cela t’empêche de gagner à temps.
puzzle-prepares = Pose le jeton { $token } en **{ $square }**. Aucune menace pour l’instant, mais ton adversaire ne peut pas parer tout ce que ce coup prépare.
puzzle-forces = Pose le jeton { $token } en **{ $square }**. Tu menaces de gagner en { $threats } : ton adversaire doit donc bloquer là.
puzzle-forks = Pose le jeton { $token } en **{ $square }**. Tu menaces de gagner en { $threats }, et ton adversaire ne peut pas tout bloquer.
puzzle-unblockable = Pose le jeton { $token } en **{ $square }**. Tu menaces de gagner en { $threats }, et ton adversaire ne peut pas bloquer : son jeton terminerait ton alignement.
puzzle-averts = Ce coup prend aussi la case où ton adversaire aurait gagné.
puzzle-reply = La meilleure défense est le jeton { $token } en { $square }.
puzzle-finishes = Pose le jeton { $token } en **{ $square }** : quatre alignés !

## The puzzles' pictures

puzzle-picture-you = Toi
puzzle-picture-rival = Rival
puzzle-picture-bank = Pioche
puzzle-picture-drew = carte piochée
puzzle-picture-lucky = bonne pioche
puzzle-picture-laid = carré posé
puzzle-picture-asked = couleur demandée
puzzle-picture-got = +2 : 2 cartes reçues
puzzle-picture-none = rien reçu
puzzle-picture-wins = 4 alignés, c’est gagné
puzzle-picture-wild = Joker

## The puzzles' alt text

puzzle-alt-quartets = Quelle demande réussit à coup sûr ? Tu es à la place { $seat }, avec { $cards }. Cartes en main, dès la place 1 : { $sizes }. Pioche : { $bank }. Les demandes, par place :
puzzle-alt-got = { $seat } demande { $color } à { $target }, reçoit { $count }.
puzzle-alt-no = { $seat } demande { $color } à { $target }, non.
puzzle-alt-drew = { $seat } demande { $color } à { $target }, pioche.
puzzle-alt-lucky = { $seat } demande { $color } à { $target }, en pioche un.
puzzle-alt-laid = { $seat } pose le carré { $color }.
puzzle-alt-befour = Force la victoire avec les jetons à venir. Ta couleur : { $color }. Celle de ton adversaire : { $rival }.
puzzle-alt-line = Derniers coups, le tien d’abord : { $squares }.
puzzle-alt-tokens = Jetons à venir : { $tokens }.
puzzle-alt-yours = { $token } pour toi
puzzle-alt-rivals = { $token } pour ton adversaire

## /daily

command-daily = Résoudre les énigmes du jour, une par jeu
daily-heading = 🧩 **Énigmes du jour** · { $date } · difficulté { $level } sur { $levels }
daily-next = Prochaines énigmes à { $time } ({ $countdown }).
daily-tries-left = { $count ->
    [0] Non résolue.
    [one] Encore { $count } essai.
   *[other] Encore { $count } essais.
}
daily-solved-on-try = { $number ->
    [one] Résolue en { $number } essai.
   *[other] Résolue en { $number } essais.
}
daily-streak = { $count ->
    [one] 🔥 Série : { $count } jour.
   *[other] 🔥 Série : { $count } jours.
}
daily-which-seat = Choisis une place, puis une couleur.
daily-ask-which-color = Que demander à la place { $seat } ?
daily-pick-square = Quelle case ?
daily-solved = **Trouvé !** Voici pourquoi ça marche :
daily-failed = **C’était ton dernier essai.** Voici la solution :
daily-closed = Les énigmes de ce jour-là sont terminées. `/daily` propose celles d’aujourd’hui.
# The date may end in a period ("lun. 4 janv."), so it does not end the sentence.
daily-shared = **{ $name }** a tenté l’énigme { $title } ({ $date }).
daily-seat-button = Place { $seat }
daily-button = Énigmes du jour
daily-again-button = Réessayer
daily-share-button = Partager
daily-solution-button = Solution
daily-next-button = Suite
daily-profile-streak = Série d’énigmes { $title } : { $count } (record { $best })

## Yesterday's puzzle, older days and Another

daily-needs-yesterday = { $count ->
    [one] 🔥 Résous l’énigme d’hier pour garder ta série de { $count } jour. Le délai expire { $countdown }.
   *[other] 🔥 Résous l’énigme d’hier pour garder ta série de { $count } jours. Le délai expire { $countdown }.
}
daily-today-status = Aujourd’hui : { $status }
daily-yesterday-button = { $title } d’hier
daily-yesterday-too = 🔥 Série : il manque l’énigme d’hier.
daily-today-too = À l’énigme du jour !
daily-rules-back-button = Retour à l’énigme
daily-older-button = Jours passés
daily-older-menu = Choisir un autre jour
daily-older-solved = Résolu : { $titles }
daily-still-counts = Ce sont celles d’hier : elles comptent encore pour tes séries.
daily-no-streak = Celles-ci sont juste pour le plaisir, et ne changent pas tes séries.
daily-late = Sans effet sur ta série.
daily-no-older = Il n’y a pas encore d’anciennes énigmes. Essaie **Une autre**.
daily-another-button = Une autre
daily-difficulty-button = Difficulté
daily-another-heading = 🧩 **Une autre énigme**, autant de fois que tu veux
daily-another-about = Si tu réussis du premier coup, la suivante est plus dure. Si tu épuises tes essais, elle est plus facile. Aucune ne change tes séries.
daily-difficulty = Difficulté { $level } sur { $levels }
daily-difficulty-menu = { $title } : quelle difficulté ?
daily-easiest = La plus facile
daily-hardest = La plus dure
daily-next-difficulty = À suivre : difficulté { $level }.
daily-resume-button = Finir { $title }
daily-replaced = Cette énigme a été remplacée par une plus récente. Pour continuer, utilise `/daily` et appuie sur **Une autre**.
daily-busy = Il y a tant de monde sur les énigmes que je n’arrive plus à suivre. Réessaie dans une minute.

## A server's daily post

daily-post-solvers = L’énigme { $title } d’hier a été résolue ici par { $names }.
daily-post-earlier-solvers = L’énigme { $title } ({ $date }) a été résolue ici par { $names }.
daily-post-turn = De nouvelles énigmes arrivent chaque jour à { $time }.
daily-post-others = { $count ->
    [one] { $count } autre personne
   *[other] { $count } autres personnes
}
daily-post-streak = { $count ->
    [0] Résous-en une aujourd’hui pour lancer la série de ce serveur.
    [one] 🔥 Série de ce serveur : { $count } jour.
   *[other] 🔥 Série de ce serveur : { $count } jours.
}
daily-post-button = Annonce des énigmes
daily-post-off = **L’annonce des énigmes du jour est désactivée.**
daily-post-on = **L’annonce des énigmes du jour est publiée dans { $channel }.**
daily-post-about = C’est un seul message silencieux par jour, à { $time }, avec la série de ce serveur et les personnes qui ont résolu les énigmes de la veille.
daily-post-coming = Prochaine annonce { $countdown }.
daily-post-no-zone = Ce serveur n’a pas encore de fuseau horaire : les heures ci-dessous sont en UTC.
daily-post-menu = Choisir son salon
daily-post-hour-menu = Choisir son heure
daily-post-hour = Chaque jour à { $time }
daily-post-off-button = La désactiver
daily-post-back-button = Retour
daily-post-cannot = Je ne peux pas publier dans { $channel }. Il me manque : { $permissions }. Demande aux admins du serveur, ou choisis un autre salon.
permission-read_message_history = Voir les anciens messages

## /forget-me

command-forget-me = Effacer ce que Fourfold conserve sur toi
forget-confirm = Cela efface de Fourfold ton identifiant Discord, tes noms et tes paramètres, sur tous les serveurs. Tu perds tes cotes et tes séries d’énigmes, et tu quittes toute partie en cours. Les autres gardent leurs résultats, où tu deviens « Profil effacé ». Si l’arbitrage a prononcé ta suspension, elle demeure, sans nom, sous la forme d’un code que je peux rapprocher de ton identifiant. L’effacement est irréversible.
forget-backups = Tes données peuvent rester encore jusqu’à { $days } jours dans mes sauvegardes. Si je suis à l’arrêt à ce moment-là, elles seront effacées à mon prochain démarrage.
forget-button = Oublie-moi
forget-cancelled = Rien n’a été effacé.
forget-done = C’est fait, j’ai tout oublié de toi. Reviens quand tu veux : tu repartiras de zéro.
forget-done-within-a-day = J’ai tout oublié de toi. Les traces qui restent sur mon disque seront écrasées d’ici un jour. Reviens quand tu veux, tu repartiras de zéro.
forget-done-but-not-overwritten = J’ai tout oublié de toi. Il reste peut-être des traces sur mon disque, que je ne peux pas écraser pour l’instant. Je réessaierai jusqu’à ce qu’elles disparaissent.

## What a host's `fourfold check --channel` posts for a moment

check-table = La personne qui héberge Fourfold fait un test. Ce message disparaîtra tout seul.
check-thread-name = Test de Fourfold
