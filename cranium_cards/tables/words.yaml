# What people write in spreadsheets, separated by commas. Case, accents, spaces and punctuation don't count.
headings:
  text: >-
    card, cards, card text, word, words, phrase, phrases, term, item, entry, content, idea, suggestion, Vorschlag, secret, secrets, style,
    action, actions, action card, cranium, cranium card, Karte, Karten, Kartentext, Begriff, Begriffe, Wort, Aktion, texte,
    carte, mot, texto, tarjeta, carta, palabra, frase, testo, parola, palavra, tekst, kaart, woord, karta, hasło, słowo,
    ord, kort, текст, слово, картка, карточка, نص, テキスト, 文本, charade, charades, slovo, szó, cuvânt, kelime, sõna, žodis, vārds,
    vocab, vocabulary, headword, Vokabel, riječ, λέξη, מילה, كلمة, शब्द, 単語, 词语, 단어
  prompt: >-
    question, questions, question text, q, hint, clue, prompts, Frage, Fragen, Hinweis, indice, pregunta, pista, domanda,
    affirmation, pergunta, vraag, pytanie, pyt, otázka, fråga, spørgsmål, spørsmål, kysymys, soru, вопрос, питання, запитання, سؤال, 問題, 问题,
    front, front side, frente, Vorderseite, recto, ques, qn, riddle, statement, enunciado, enunciat, énoncé, intitulé, questão, întrebare,
    kérdés, pertanyaan, soal, câu hỏi, pitanje, savol, السؤال, שאלה, 題目, 题目, 問題文, 문제, 질문, คำถาม, प्रश्न, ερώτηση
  answer: >-
    answers, correct, correct answer, right answer, right, correct option, correct choice, answer key, solution, response, Antwort,
    richtige Antwort, richtig, Lösung, réponse, bonne réponse, respuesta, respuesta correcta, risposta, risposta corretta,
    resposta, resposta correta, antwoord, juiste antwoord, odpowiedź, poprawna odpowiedź, odpověď, svar, vastaus, cevap,
    ответ, правильный ответ, відповідь, правильна відповідь, جواب, 答え, 答案,
    back, backs, back side, odp, Rückseite, verso, ans, correct ans, correct answers, correct options, good answer, true answer, model answer, sample answer, expected answer, reference answer, right option,
    true or false, true false, vrai ou faux, vrai faux, juste, verdadero o falso, wahr oder falsch,
    is correct, is true, answer index, answer idx, correct index, correct idx, correct answer index, correct option index,
    correct choice index, right answer index, answer number, correct answer number, correct option number, correct letter,
    answer letter, answer correct, correct id, correct option id, correct answer id, korrekt, korrekte Antwort, réponse correcte, correcta,
    opción correcta, solución, correta, alternativa correta, gabarito, corretta, poprawna, správná odpověď, správně, rätt svar,
    riktig svar, doğru cevap, benar, helyes, răspuns, răspuns corect, válasz, helyes válasz, megoldás, jawaban, jawaban benar, kunci, kunci jawaban, đáp án,
    oikea, oikea vastaus, giusta, risposta giusta, esatta, risposta esatta, certa, resposta certa, rigtigt svar, jawab,
    odgovor, javob, الجواب, الإجابة, الإجابة الصحيحة, תשובה, 正解, 解答, 正確答案, 正确答案, 정답, คำตอบ, उत्तर, απάντηση
  choices: >-
    choice, option, options, alternative, alternatives, answer choices, answer options, possible answers, multiple choice,
    Auswahl, Optionen, Antworten, Antwortmöglichkeiten, choix, proposition, opción, opciones, opzione, opzioni, scelta,
    opção, opções, alternativa, optie, opties, keuze, opcja, alternativ, вариант, варианты, варіант, варіанти, 選択肢, 选项,
    opt, opts, answer option, answer choice, all answers, answer list, responses, variant, variants, réponses, propositions, respuestas, alternativas, respostas,
    risposte, antwoorden, odpowiedzi, ответы, варианты ответов, možnost, možnosti, seçenek, seçenekler, pilihan, opsi, vaihtoehto, vaihtoehdot,
    svarsalternativ, svaralternativer, svarmuligheder, válaszok, variante, 選項, 보기, الخيارات
  wrong: >-
    wrong answer, wrong answers, incorrect, incorrect answer, incorrect answers, distractor, distractors, decoy,
    false answer, falsch, falsche Antwort, falsche Antworten, mauvaise réponse, mauvaises réponses, incorrecta,
    respuesta incorrecta, respuestas incorrectas, risposta sbagliata, resposta errada, fout antwoord, zła odpowiedź,
    wrong option, wrong options, incorrect options, fake answer, fake answers, other answer, other answers, bad answers, diversions,
    неправильный ответ, неверный ответ, неверный, неправильна відповідь, 错误答案, 錯誤答案, 誤答, 不正解, 오답, إجابة خاطئة, إجابات خاطئة
  type: card type, Typ, Art, tipo, soort, rodzaj, тип
  tags: tag, label, labels, keywords, Schlagwörter, Stichworte, étiquettes, mots-clés, etiquetas, etichette, tagi, теги
  category: >-
    categories, topic, tópico, assunto, theme, subject, Kategorie, Thema, catégorie, categoría, tema, categorie, kategoria, kategori,
    категория, категорія, тема, カテゴリ, 分类, 類別, 类别, categorias, 분류
  difficulty: >-
    level, difficulty level, Stufe, Schwierigkeit, Schwierigkeitsgrad, difficulté, niveau, dificultad, nivel, difficoltà,
    dificuldade, moeilijkheid, trudność, сложность, складність
  copies: count, quantity, qty, Anzahl, Kopien, exemplaires, quantité, copias, cantidad, copie, aantal
  notes: >-
    note, comment, comments, remark, remarks, Notiz, Notizen, Kommentar, Bemerkung, remarque, commentaire,
    notas, comentario, opmerking, uwagi, примечание, примітки
  picture: >-
    pictures, image, images, img, photo, photos, pic, picture file, image file, photo file, question image,
    question picture, question pic, question img, front image, Bild, Bilder, Foto, Fotos, imagen, immagine, imagem, afbeelding, plaatje, obraz,
    obrazek, zdjęcie, фото, картинка, зображення, 画像, 图片
  answer_picture: answer image, answer photo, answer pic, answer img, back image, Antwortbild, Lösungsbild
  explanation: >-
    explanations, overall explanation, explain, answer explanation, question explanation, rationale, why, fun fact, anecdote,
    Erklärung, Erläuterung, explication, explicación,
    spiegazione, explicação, pembahasan, uitleg, toelichting, wyjaśnienie, пояснение, пояснення, 解説, 解說, 解析, 해설, الشرح
  id: card id, qid
  kind: card kind
# Labels in a typed quiz that would be too vague, or too short, as headings.
labels:
  answer: 答, 谜底, 謎底, connection, ĐA, jwb
# How words start that make an answer the right one or a wrong one.
qualifiers:
  right: correct, corret, richtig, korrekt, bonne, juist, poprawn, správn, правильн, верн, doğru, benar, helyes, oikea, rätt, riktig, corect
  wrong: >-
    incorrect, incorret, fals, fauss, mauvais, errad, errat, sbagliat, fout, onjuist, błędn, niepoprawn,
    неправильн, неверн, yanlış, yanlis, salah, helytelen, rossz, väär, špatn, nesprávn, greșit
# Headings of columns that are about a card, and no part of it.
asides:
  aside: >-
    timestamp, Zeitstempel, horodateur, marca temporal, date, created, created at, updated at, your name, author, who,
    submitted by, added by, suggested by, used, pts, marks, email, email address, source, reference, url, link, image link, image url,
    status, №, #, nr, points, score, weight, seconds, time, time limit, time in seconds, question type, uuid, slug, deck,
    user answer, selected, selected answer, chosen answer
# Lists that go with an answer, and are no wrong answers.
companions:
  list: >-
    taboo, taboo words, tabu, forbidden, forbidden words, banned, aliases, synonyms, accept, accepted, also accept, related,
    hints, clues, tips, dicas, pistas, indices, Hinweise, Tipps
corrections:
  correction: corrections, corrected, Korrektur, corrección, correção
# What a heading gains if its column replaces another.
revisions:
  newer: >-
    new, revised, updated, edited, final, fixed, corrected, reworded, rewritten, improved, neu, neue, korrigiert,
    nouveau, nouvelle, corrigé, corrigée, nuevo, nueva, corregida, novo, nova, nuova, nieuw, nieuwe, nowa, nowe, новый
# What editors write beside a row that should go.
rejections:
  rejected: >-
    reject, delete, deleted, remove, removed, do not use, don't use, duplicate, cut, dropped, discard, discarded, exclude,
    excluded, retired, archived, obsolete, löschen, gelöscht, abgelehnt, supprimer, supprimé, eliminar, eliminado
# Headings of ticks on the rows that should stay.
approvals:
  approved: include, included, keep, use, active, enabled, print, behalten, garder, incluir
# Sheets on which editors put rows away, or a template shows how to fill it in.
bins:
  archive: old, backup, example, example sheet, trash, bin, unused, rejects, graveyard, Archiv, Papierkorb, corbeille, papelera
# Lines that are copied along with a web page or a chat. A single word may be a card.
clutter:
  phrase: >-
    show answer, show the answer, reveal answer, reveal the answer, click to reveal, click to reveal answer, tap to reveal, view answer,
    see answer, hide answer, Antwort anzeigen, Lösung anzeigen, voir la réponse, ver respuesta, mostra la risposta, toon antwoord,
    continue reading below, advertisement - continue reading below, skip advertisement, ChatGPT said,
    ChatGPT can make mistakes. Check important info
  word: advertisement, sponsored, Getty Images, Shutterstock, iStock, Anzeige, Werbung, publicité, publicidad, pubblicità
# Headings over a game's rules.
rules:
  how to play: hosting tips, Spielregeln, Spielanleitung, règles du jeu, cómo jugar, como jogar, come si gioca
# Sheets on which a host keeps the score.
tallies:
  scores: score sheet, scoreboard, scoring, leaderboard, teams, team scores, Punkte, Punktestand, puntuaciones, classement, punteggi
units:
  unit: units, Einheit, unité, unidad, unità, unidade, eenheid, jednostka, enhet, единица, 単位, 单位
measures:
  measure: >-
    %, $, £, €, °, °C, °F, mm, cm, m, km, ft, mi, mph, km/h, mg, g, kg, t, lb, lbs, oz, ml, l, s, min, h, Hz, V, W, J, N, m², km², percent,
    metres, meters, kilometres, kilometers, centimetres, feet, inches, yards, miles, grams, kilograms, tonnes, tons, pounds, litres,
    liters, degrees, seconds, minutes, hours, days, weeks, months, years, thousand, million, billion, people, dollars, euros,
    Meter, Kilometer, Jahre, Tage, Grad, Millionen, mètres, ans, millions, metros, años, anos, millones, metri, anni, jaar
# Headings of columns that give way to another for the same field.
lesser:
  hint: clue, Hinweis, indice, pista
  other: solution, response, Lösung, front, back, statement, content, item, entry, style
# Keys under which JSON and YAML hold their cards.
wrappers:
  cards: >-
    results, questions, data, items, records, quiz, quizzes, words, word list, list, phrases, prompts, terms, entries,
    categories, rounds, clues, flashcards, charades, dares, truths, tasks, names,
    conversations, challenges, Fragen, Wörter, Begriffe, mots, preguntas, palabras, perguntas,
    palavras, itens, domande, parole, vragen, woorden, pytania, вопросы, слова
# Keys that stand among questions, and are none.
preamble:
  about: author, config, description, title, name, version, schema, meta, metadata, settings, info
# What a question starts with, for those that have no question mark.
asking:
  word: >-
    what, what's, which, who, who's, whom, whose, where, why, how, name, wer, welche, welcher, welches, wo, wann, quel,
    quelle, quels, quelles, combien, cuál, quién, cuántos, cuántas, qual, quem, quantos, quale, chi, quanti, welk, welke,
    hoeveel, jaki, jaka, jakie, który, kto, ile, кто, какой, какая, сколько
# What a choice between two things opens with, by the word for "or".
dilemmas:
  or: would you rather, would you prefer, do you prefer, this or that, would u rather
  oder: würdest du lieber, würdest du eher, was ist dir lieber
  ou: tu préfères, préfères-tu, préféreriez-vous, você prefere
  o: qué prefieres, preferirías, preferiresti, cosa preferisci
  of: zou je liever, heb je liever
  czy: co wolisz, wolałbyś
  или: что бы ты выбрал, что бы вы выбрали
# Headings of choices that also stand over one answer a row.
plurals:
  answers: >-
    responses, Antworten, réponses, respuestas, respostas, risposte, antwoorden, odpowiedzi, ответы, відповіді, cevaplar,
    Lösungen, soluciones, soluzioni
# Keys that hold a category's name.
names:
  name: title, label, Titel, nom, titre, nombre, título, nome, titolo, naam, nazwa, название
# What stands before the number or the name of a part of a quiz.
sections:
  round: section, Runde, manche, ronda, rodada, ronde, runda, kolo, раунд, тур
# What stands before a question in place of its number.
extras:
  bonus: bonus question, Bonusfrage, Zusatzfrage, question bonus, bonusvraag
  tie-break: tie-breaker, tie-break question, Stechfrage
# As in `firstChoice` and `option_two`.
ordinals:
  "1": first, one
  "2": second, two
  "3": third, three
  "4": fourth, forth, four
  "5": fifth, five
  "6": sixth, six
scores:
  points: point, pts, score, Punkte, puntos, pontos, punti, punten, punkty, очки
  value: count, votes, percent, percentage
# Headings of numbers that are to be learnt.
numerals:
  numeral: number, digit, Zahl, Ziffer, chiffre, cifra, getal, liczba, число, цифра, 数字
# Headings of one thing to act or to guess. Those of the second sort may well be a card themselves.
things:
  title: film, song
  thing: book, track, artist, character, person, task, animal
# Other usual headings, which tell no part of a card.
particulars:
  year: >-
    date, event, what happened, actor, author, director, movie, title, quote, who said it, emoji, flag, inventor, invention, verb,
    past simple, sentence, correction, abbreviation, command, what it does
# What is learnt with a hyphen before it.
suffixes:
  suffix: >-
    itis, osis, ology, ectomy, otomy, algia, emia, oma, pathy, scopy, phobia, ness, ment, tion, sion, ity, ism, ist, ous, ful, ive,
    ible, ize, ise, ify, ly, ing, heit, keit, ung, schaft, lich, ción, mente, dad, eur, euse
# In languages that put a full stop after the day.
months:
  month: >-
    Januar, Jänner, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember, marts, mars, maj,
    december, desember, ledna, února, března, dubna, května, června, července, srpna, září, října, listopadu, prosince
totals:
  total: totals, grand total, Summe, Gesamt, totale, totaal, suma, razem, итого, всего, 合計, 合计
numbers:
  number: no, nr, nº, num, número, Nummer, номер, card, Karte, câu, प्र
# Headings of the two sides of a list of pairs, as the languages are too.
sides:
  meaning: >-
    translation, definition, def, opposite, anagram, Übersetzung, Bedeutung, traduction, définition, traducción, definición, significado, tradução, definição,
    traduzione, definizione, significato, vertaling, definitie, betekenis, tłumaczenie, перевод, переклад, 意味, 释义, 뜻
  side: hanzi, kanji, country, state, capital, Land, Hauptstadt, pays, capitale, país
# Without `id` and `no`, which are seldom Indonesian and Norwegian.
languages:
  English: >-
    German, French, Spanish, Italian, Portuguese, Dutch, Polish, Russian, Japanese, Chinese, Korean, Latin,
    Arabic, Czech, Danish, Finnish, Greek, Hebrew, Hindi, Hungarian, Indonesian, Norwegian, Romanian, Swedish, Thai, Turkish,
    Ukrainian, Vietnamese, Persian, Bengali, Deutsch,
    Englisch, français, anglais, español, inglés, italiano, inglese, português, Nederlands, Engels, Frans, Duits, Französisch, Spanisch, francés, allemand,
    tedesco, francese, spagnolo, japonais, chinois, russe, Japanisch, japonés, alemán, alemão, espanhol, espagnol, italien, Italienisch, Latein, Spaans, niemiecki, suomi, svenska,
    polski, angielski, немецкий, русский,
    английский, en, de, fr, es, it, pt, nl, pl, ru, uk, ua, cs, sv, da, fi, tr, ro, hu, el, ja, jp, zh, cz, ko, ar, he, hi, vi, th,
    eng, ger, deu, fra, spa, esp, ita, rus, jpn, kor
# Keys that mark a choice as right.
marks:
  correct: >-
    is correct, is, ok, right, is right, is answer, answer, is true, true, valid, is valid, correct answer, is correct answer,
    richtig, korrekt, correcta, correcto, correto, corretto, es correcta, es correcto, es verdadera, correta, correcte, corretta, poprawna, správně, верно, правильный,
    oikein, rätt, riktig, rigtig, doğru, benar, juist, helyes, giusta, esatta, certa, corect, corecta, đúng, dung,
    is correta
# What lists for charades and drawing games are sorted under.
groups:
  truth: truths, Wahrheit, vérité, verdad
  group: >-
    person, people, place, places, animal, animals, object, objects, thing, things, action, actions, activities, verbs,
    nouns, adjectives, movie, movies, films, books, songs, music, TV, TV shows, food, foods, sports, jobs, occupations,
    professions, celebrities, characters, countries, nature, emotions, idioms, all play, random, dare, dares, Pflicht, reto, Tiere, Berufe, Filme,
    animaux, métiers, objets, animales, películas, objetos, acciones, profesiones, fruits, vegetables, drinks, colors,
    colours, clothes, clothing, vehicles, instruments, hobbies, cities, brands, games, toys, tools, holidays, items, titles,
    stuff, household, landmarks, plants, insects, subjects, phrases, sayings, shows, cartoons, superheroes, body parts, miscellaneous, Essen, Gegenstände, Orte, Personen, lieux, comida, deportes, lugares,
    animais, filmes, profissões, animali, oggetti, mestieri, dieren, beroepen, zwierzęta, zawody, животные, профессии, фильмы,
    动物, 動物, 水果, 食物, 运动, 運動, 职业, 職業, 电影, 電影, 果物, 食べ物, スポーツ
# What quizzes are sorted under.
subjects:
  general: >-
    general knowledge, history, geography, science, nature, biology, chemistry, physics, math, maths, art, arts, literature,
    entertainment, music, film, films, movies, TV, sport, sports, leisure, people, places, world, animals, food, drink,
    politics, religion, mythology, technology, Geschichte, Erdkunde, Geografie, Wissenschaft, Natur, Musik, Kunst, histoire,
    géographie, sciences, musique, cinéma, historia, geografía, ciencia, ciencias, música, deportes, arte, storia, scienza
# Headings of columns of true and false: those that say whether a statement holds, and those that sort the cards.
ticked:
  fact: >-
    true, tf, t or f, vf, v ou f, v o f, ox, is fact, real, is real, wahr, ist wahr, stimmt, vrai, est vrai, verdadero, es verdadero,
    vero, verdadeiro, waar
  setting: >-
    nsfw, sfw, adult, adults, explicit, mature, spicy, dirty, kids, family, safe, played, asked, done, seen, active, enabled, approved,
    published, visible, premium, free, paid, favorite, favourite, new, timer, timed, custom, default, required,
    printed, indoor, outdoor, outdoors, drink, drinking, alcohol, group, team, solo, truth, dare
verdicts:
  "true": >-
    false, yes, no, wahr, falsch, richtig, ja, nein, vrai, faux, oui, non, verdadero, falso, sí, vero, verdadeiro, sim, não, waar,
    onwaar, nee, prawda, fałsz, tak, nie, да, нет, правда, ложь, так, ні, benar, salah, doğru, yanlış, igaz, hamis, adevărat, fals,
    totta, tarua, 正确, 错误, 对, 错
flags:
  "yes": >-
    true, y, x, 1, t, on, checked, ✓, ✔, ☑, ✅, √, ×, ☒, wahr, ja, j, vrai, oui, verdadero, sí, vero, verdadeiro, sim, waar,
    prawda, tak, pravda, ano, sant, sann, sand, tosi, kyllä, igaz, igen, doğru, evet, истина, да, істина, так, αληθές, ναι,
    はい, 是, 正确, 对, totta, نعم, benar, adevărat
  "no": >-
    false, n, 0, f, off, unchecked, n/a, -, –, —, ☐, falsch, nein, faux, non, falso, não, onwaar, nee, fałsz, nie, nepravda,
    ne, falskt, falsk, usann, nej, nei, epätosi, ei, hamis, nem, yanlış, hayır, ложь, нет, хибність, ні, ψευδές, όχι,
    いいえ, 否, 错误, 错, tarua, لا, salah, fals
difficulty:
  "1": very easy, sehr leicht, sehr einfach, très facile, muy fácil, muito fácil, molto facile
  "2": easy, simple, basic, beginner, leicht, einfach, facile, fácil, makkelijk, łatwy, легко, лёгкий, kolay, mudah, iniciante
  "3": >-
    medium, intermediate, normal, moderate, average, mittel, moyen, medio, media, gemiddeld, normaal, normale, średni, средне,
    средний, orta, sedang, intermediário, intermedio
  "4": hard, advanced, difficult, schwer, schwierig, difficile, difícil, moeilijk, trudny, сложно, сложный, трудный, zor, sulit, avançado
  "5": very hard, expert, sehr schwer, très difficile, muy difícil, muito difícil, molto difficile