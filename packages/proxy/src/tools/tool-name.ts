import { wordsIn } from "@mcp-pagination/lib";

const set = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

const READS = set(`
  list lists listing listings get search searches searcher find fetch read query lookup show
  describe view browse retrieve scan enumerate count inspect`);

/** Words that write wherever they stand. Their past forms only describe: `list_deleted_files`. */
const WRITES = set(`
  abort accept ack acknowledge activate add allocate alter amend append apply approve archive
  assign attach ban bump burn buy cancel claim clean cleanup clear click clone close confirm
  connect consume copy create deactivate decline decrement del delete deploy dequeue destroy detach
  disable discard disconnect dismiss dispatch drain drop edit enable enqueue enroll erase evict
  expire expunge flush generate grant hide increment incr init initialize insert install invalidate
  invite kick kill launch lock mark merge migrate mint modify move mutate mute overwrite patch pause
  pay persist pin pop provision prune publish purge push put reboot rebuild redeem refresh
  regenerate register reindex reject reload remove rename renew reopen reorder replace reply
  reserve reset resend resolve restart restore resume retry revert revoke rewrite rm rollback rotate
  save sell send set shutdown start stop submit subscribe suspend sync terminate toggle touch trash
  truncate unarchive unassign unblock unfollow uninstall unlink unlock unpin unset unsubscribe update
  upgrade upload upsert wipe withdraw write
  dedupe deduplicate downvote lpop lpush materialize mutation notify populate prepend rpop rpush
  splice trim unlike unshift upvote`);

/** Words that name a thing after the reading verb (`get_post`), and an act before it (`post_list`). */
const WRITES_IF_FIRST = set(`
  check checkout compact complete convert do duplicate empty export extend fill fix follow format
  forward import join leave make manage new open place quarantine rate reverse seed share shuffle
  sign sort swap switch take warm`);

/** The same, but that in a name of the form `thing__verb` they are the thing: `release__list`. */
const THINGS = set(`
  backup block book build call change charge comment commit download flag fork index label lease like
  link log order post process pull queue record refund release request run schedule star store tag
  track trade transfer trigger vote watch`);

/** "List", "query" and the like are things too, and these then act on them: `query_run`. */
const ACTS_ON_IT =
  /\b(?:list|query|search|view) (?:run|export|import|share|shuffle|sort|shift|trigger|make|new|join|leave|duplicate|empty|extend|reverse)$/;

/** Stems that no harmless word holds, for names that run their words together. */
const WRITING_STEM =
  /(?:delet|remov|updat|creat|purg|eras|renam|replac|revok|truncat|archiv|writ)e(?![drs]|ment)|(?:destroy|upsert|insert|modify|cancel)(?!ed|l|s|ion)/;

/** What follows one of these is a second act. */
const JOINS = set("and or then n plus also but");
/** A reading word after one of these is where something goes: `subscribe_to_list`. */
const TOWARDS = set("to into onto from as");

const RUNS = set(`
  sql exec execute eval evaluate invoke shell bash cmd powershell graphql gql cypher sparql rpc`);

/** Phrases in which a word that writes is part of a thing's name. */
const NOUNS = /\b(?:merge (?=requests?\b)|deploy (?=keys?\b|tokens?\b)|start (?=date|time))/g;

/** `getAndRemove`, `GET_AND_REMOVE`, `get-and.remove` and `get2Remove` all give their words. */
export function wordsOf(name: string): string[] {
  const spaced = name
    .normalize("NFKC")
    .replace(/(\p{Lu})(\p{Lu}\p{Ll})/gu, "$1 $2")
    .replace(/[&+]/g, " and ");
  return wordsIn(spaced, /\p{L}+/gu);
}

/** To undo or redo an act is to act: `unmute`, `reassign`. */
const undone = (word: string): string => word.replace(/^(?:un|re|de)/, "");

/** Whether this word, as `delete`, `deleting` or `autodelete`, is an act that writes. */
export function writes(word: string): boolean {
  const bare = word.replace(/^(?:and|or|then|auto|bulk|batch|force)|(?:all|ing)$/g, "");
  const forms = [word, bare, `${bare}e`, bare.replace(/(.)\1$/, "$1"), undone(word)];
  // A setting is a thing.
  return (
    !/^(?:setting|clearing)$/.test(word) &&
    (forms.some((form) => WRITES.has(form)) || WRITING_STEM.test(word))
  );
}

export function nameRunsCode(name: string): boolean {
  return wordsOf(name).some((word) => RUNS.has(word));
}

/** The words of a name, less those that only look like verbs. */
const tellingWords = (name: string): string[] =>
  wordsOf(name).join(" ").replace(NOUNS, "").split(" ");

export function nameOnlyReads(name: string): boolean {
  const words = tellingWords(name);
  const verb = words.findIndex((word) => READS.has(word));
  // A word in another script may be a verb, or be made to look like none. So may an unseen mark.
  if (verb < 0 || /[^ -~]/.test(name.normalize("NFKC"))) return false;
  // Mixed case can split a word anywhere, so the name is also read without it.
  const caseless = tellingWords(name.toLowerCase());
  if (words.some(writes) || caseless.some((word) => WRITES.has(word))) return false;

  const before = words.slice(0, verb);
  const namesThing = /\w(?:__|[./:])\w/.test(name) && /^(?:list|get)$/.test(words[verb] ?? "");
  const acts = (word: string): boolean =>
    [word, undone(word)].some((form) => WRITES_IF_FIRST.has(form)) ||
    (THINGS.has(word) ? !namesThing : THINGS.has(undone(word))) ||
    /.{3}ize$/.test(word) ||
    TOWARDS.has(word) ||
    JOINS.has(word);
  if (before.some(acts) || ACTS_ON_IT.test(words.join(" "))) return false;
  // `messages_read` may mark them so.
  if (verb > 0 && verb === words.length - 1 && words[verb] === "read") return false;
  return words.every((word, at) => !JOINS.has(word) || !secondActWrites(word, words[at + 1]));
}

/** A second act must be known to read. A plural is no act: `list_users_and_groups`. */
function secondActWrites(join: string, next = ""): boolean {
  if (READS.has(next) && next !== "read") return false;
  const singular = next.replace(/e?s$/, "");
  const plural = /[^su]s$/.test(next) && ![singular, `${singular}e`].some(writes);
  return !(plural && (join === "and" || join === "or"));
}
