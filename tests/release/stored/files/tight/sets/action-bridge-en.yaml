kind: action
language: en
cards:
  - {"text": "Up\nUp\nUp\nUp\nUp\nUp\nIs it a cat or a dog or an owl or an elk in my old red van on the way to the sea at ten to six Up\nUp\nUp\nUp\nUp\nUp\nIs it a cat or a dog or an owl or an elk in my old red van on the way to the sea at ten to six Up\nUp\nUp\nUp\nUp", "no_speaking": true}
