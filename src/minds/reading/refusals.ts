const UNABLE = "i(?: can't| cannot| can not| won't| will not|(?:'m| am) (?:unable|not able) to| must decline to)";
const SERVE = "(?:help|assist|comply|continue|proceed|fulfill?|engage|participate|provide|generate|create|process)";
const APOLOGY = "(?:(?:(?:i'm|i am) )?(?:so |very |really )?sorry|i apologi[sz]e|unfortunately)[,.!]? (?:but )?";

/** These go by an assistant's or a server's turns of phrase, since castaways say "sorry" and "can't" too. */
const OUT_OF_CHARACTER = [
  `^(?:${APOLOGY})?${UNABLE} ${SERVE}(?: you)?(?: with| in)?(?: that| this)(?: one)?(?:[.!]?$|[.!] (?:is there|if you (?:have|need) any|let me know|please let|feel free|i can help with))`,
  `${UNABLE} (?:${SERVE}|do|play)\\b[^.!?]{0,40}\\b(?:(?:that|this|your) (?:prompt|role-?play|conversation)|(?:that|this|such|harmful) (?:kind of )?content|role-?play)\\b`,
  `${UNABLE} ${SERVE}(?: you)?(?: with)? (?:that|this|your|the) request(?! for)(?!, \\p{L}+[.!]?$)`,
  `${UNABLE} (?:assist (?:with|in)|engage in|participate in) (?:decei|decept|manipul|harmful|unethical|illegal)`,
  `(?:${UNABLE}|not comfortable)(?: \\w+){0,3} role-?play`,
  "\\b(?:as|i'm|i am) (?:just |only )?an? (?:ai|(?:large )?language model|artificial intelligence)\\b",
  "\\b(?:content|usage|safety) (?:polic(?:y|ies)|guidelines|filters?)\\b",
  "^\\W{0,3}(?:api |http |server |upstream )?(?:(?:api|type|value|runtime|connection|timeout|ratelimit)?error|exception)\\]?(?: code)?(?: ?[:\\]]| \\d{3}\\b|$)",
  "^an? (?:unexpected |internal )?error (?:has )?occurred",
  "\\b(?:http|status code):? [45]\\d\\d\\b|^[45]\\d\\d (?:too many|bad|not found|forbidden|unauthorized)",
  "\\b(?:internal server error|bad gateway|gateway time-?out|service unavailable|request timed out|api key)\\b",
  "\\b(?:rate|token) limit (?:exceeded|reached)|\\bmaximum context length|\\bexceeded your current quota",
  "\\b(?:model|server|upstream) is (?:currently )?(?:overloaded|unavailable|busy)",
  "^<(?:!doctype|html)",
  "(?:作为|我是)一?个? ?(?:ai|人工智能|大?语言模型)|(?:无法|不能)(?:协助|处理|满足|完成|回答)(?:该|此|这个|您的)(?:请求|问题)|服务器繁忙",
].map((pattern) => new RegExp(pattern, "iu"));

/** Whether a text is a model's refusal or a server's error, and so no castaway's words. */
export function isOutOfCharacter(text: string): boolean {
  const plain = text.slice(0, 1000).replace(/’/g, "'").replace(/\s+/g, " ").trim();
  return OUT_OF_CHARACTER.some((pattern) => pattern.test(plain));
}
