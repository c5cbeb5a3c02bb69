// Elements are built, never parsed from text, so a card's words can't become markup.
export function el(tag, properties = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(properties)) {
    if (key === "style") Object.entries(value).forEach((pair) => element.style.setProperty(...pair));
    else if (key.includes("-") || key === "role") element.setAttribute(key, value);
    else element[key] = value;
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export async function ask(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, body ? post : {}).catch(() => {
    throw new Error("The studio has stopped. Start it again, and this page carries on.");
  });
  if (response.ok) return response.json();
  const isJson = response.headers.get("Content-Type")?.includes("json");
  throw new Error(isJson ? (await response.json()).error : await response.text());
}

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
// A message has backticks around what is typed.
export const marked = (message) => message.split(/`([^`]+)`/).map((text, index) => (index % 2 ? el("kbd", {}, text) : text));
export const complaint = (error) => el("p.complaint", { role: "alert" }, marked(sentence(error.message)));

// Shows a note until the content is ready, or why it can't be.
export function eventually(note, makeContent) {
  const holder = el("div", {}, el("p.muted", { role: "status" }, note));
  makeContent().then(
    (content) => fill(holder, content),
    (error) => fill(holder, complaint(error)),
  );
  return holder;
}
