# What people write in spreadsheets, separated by commas. Case, accents, spaces and punctuation don't count.
headings:
  text: >-
    card, cards, card text, word, words, phrase, phrases, term, item, entry, content, idea, secret, secrets, style,
    action, actions, action card, cranium, cranium card, Karte, Karten, Kartentext, Begriff, Begriffe, Wort, Aktion, texte,
    carte, mot, texto, tarjeta, carta, palabra, frase, testo, parola, palavra, tekst, kaart, woord, karta, hasło, słowo,
    ord, kort, текст, слово, картка, карточка, نص, テキスト, 文本
  prompt: >-
    question, questions, question text, q, hint, clue, prompts, Frage, Fragen, Hinweis, indice, pregunta, pista, domanda,
    pergunta, vraag, pytanie, otázka, fråga, spørgsmål, spørsmål, kysymys, soru, вопрос, питання, запитання, سؤال, 問題, 问题
  answer: >-
    answers, correct, correct answer, right answer, right, correct option, correct choice, answer key, solution, Antwort,
    richtige Antwort, richtig, Lösung, réponse, bonne réponse, respuesta, respuesta correcta, risposta, risposta corretta,
    resposta, resposta correta, antwoord, juiste antwoord, odpowiedź, poprawna odpowiedź, odpověď, svar, vastaus, cevap,
    ответ, правильный ответ, відповідь, правильна відповідь, جواب, 答え, 答案
  choices: >-
    choice, option, options, alternative, alternatives, answer choices, answer options, possible answers, multiple choice,
    Auswahl, Optionen, Antworten, Antwortmöglichkeiten, choix, proposition, opción, opciones, opzione, opzioni, scelta,
    opção, opções, alternativa, optie, opties, keuze, opcja, alternativ, вариант, варианты, варіант, варіанти, 選択肢, 选项
  wrong: >-
    wrong answer, wrong answers, incorrect, incorrect answer, incorrect answers, distractor, distractors, decoy,
    false answer, falsch, falsche Antwort, falsche Antworten, mauvaise réponse, mauvaises réponses, incorrecta,
    respuesta incorrecta, respuestas incorrectas, risposta sbagliata, resposta errada, fout antwoord, zła odpowiedź,
    неправильный ответ, неправильна відповідь
  type: card type, Typ, Art, tipo, soort, rodzaj, тип
  tags: tag, label, labels, keywords, Schlagwörter, Stichworte, étiquettes, mots-clés, etiquetas, etichette, tagi, теги
  category: >-
    categories, topic, theme, subject, Kategorie, Thema, catégorie, categoría, tema, categorie, kategoria, kategori,
    категория, категорія, тема
  difficulty: >-
    level, difficulty level, Schwierigkeit, Schwierigkeitsgrad, difficulté, niveau, dificultad, nivel, difficoltà,
    dificuldade, moeilijkheid, trudność, сложность, складність
  copies: count, quantity, qty, Anzahl, Kopien, exemplaires, quantité, copias, cantidad, copie, aantal
  notes: >-
    note, comment, comments, remark, remarks, explanation, Notiz, Notizen, Kommentar, Bemerkung, remarque, commentaire,
    notas, comentario, opmerking, uwagi, примечание, примітки
  id: card id
  kind: card kind
flags:
  "yes": >-
    true, y, x, 1, t, on, checked, ✓, ✔, ☑, ✅, √, ×, ☒, wahr, ja, j, vrai, oui, verdadero, sí, vero, verdadeiro, sim, waar,
    prawda, tak, pravda, ano, sant, sann, sand, tosi, kyllä, igaz, igen, doğru, evet, истина, да, істина, так, αληθές, ναι,
    はい, 是, نعم
  "no": >-
    false, n, 0, f, off, unchecked, n/a, -, –, —, ☐, falsch, nein, faux, non, falso, não, onwaar, nee, fałsz, nie, nepravda,
    ne, falskt, falsk, usann, nej, nei, epätosi, ei, hamis, nem, yanlış, hayır, ложь, нет, хибність, ні, ψευδές, όχι,
    いいえ, 否, لا
difficulty:
  "1": very easy
  "2": easy, simple, leicht, einfach, facile, fácil, makkelijk, łatwy, легко
  "3": medium, normal, moderate, average, mittel, moyen, medio, media, gemiddeld, średni, средне
  "4": hard, difficult, schwer, schwierig, difficile, difícil, moeilijk, trudny, сложно
  "5": very hard, expert