// Finds what a hook declares, and which tokens refer to that. It needs no types: a name is declared
// where it follows another, and a local one lasts until the next function.
#include "hooks/tokens.h"

enum { DEEPEST_IF = 64 };

typedef struct reader {
  txs_token *first, *end, *latest_declaration;
  int axes, depth, open_ifs, depth_at_if[DEEPEST_IF];
  bool pastes;
} reader;

static bool is(const txs_token *token, const char *characters) {
  return token->length && strchr(characters, *token->at);
}

static bool is_name(const txs_token *token) {
  return txs_word_length(token->at) && *token->at > '9' && !txs_is_keyword(token);
}

static bool same(const txs_token *a, const txs_token *b) {
  return a->length == b->length && *a->at == *b->at && memcmp(a->at, b->at, a->length) == 0;
}

// The first of `stops`, or a closing bracket, that is in no bracket opened since `token`.
static txs_token *skip_to(txs_token *token, const char *stops) {
  for (int depth = 0; token->length; token = token->after) {
    if (depth == 0 && (is(token, stops) || is(token, ")]}"))) break;
    depth += is(token, "([{") - is(token, ")]}");
  }
  return token;
}

// ## would join a prefix to the wrong piece, or to none.
static bool may_be_pasted(const reader *hook, const txs_token *name) {
  for (const txs_token *piece = hook->first; hook->pastes && piece < hook->end; piece++)
    if ((piece->macro || piece->in_arguments) && !piece->parameter &&
        strncmp(piece->at, name->at, piece->length) == 0)
      return true;
  return false;
}

// A given name stays wherever the compiler's own scopes, or its #if, must choose between the two.
static bool stays(const reader *hook, const txs_token *name, enum txs_role role) {
  if (txs_is_entry(name)) return true;
  if (role == TXS_GLOBAL || role == TXS_MACRO) return hook->open_ifs && txs_is_given(name);
  bool is_our_macro = txs_is_among(name, "stepIndex "); // which no scope hides
  return txs_is_given_member(name) || (txs_is_given_value(name) && !is_our_macro);
}

static void declare(reader *hook, txs_token *name, enum txs_role role, txs_token *from) {
  if (name->macro && name->parameter) {
    name->macro->declaring |= name->parameter;
    return;
  }
  if (name->role) return;
  if (name->macro) role = TXS_ANY_ROLE; // who knows where it will be expanded
  name->own = !stays(hook, name, role);
  name->role = role;
  name->from = role == TXS_FIELD || role == TXS_ANY_ROLE ? hook->first : from;
  name->to = hook->end;
  name->earlier_declaration = hook->latest_declaration;
  hook->latest_declaration = name;
}

// Ends the scope of every local, or of one macro.
static void end_scopes(const reader *hook, enum txs_role role, txs_token *here) {
  for (txs_token *name = hook->latest_declaration; name; name = name->earlier_declaration)
    if (name->role == role && name->to > here && (role == TXS_LOCAL || same(name, here)))
      name->to = here;
}

static void read_macro(reader *hook, txs_token *name) {
  declare(hook, name, TXS_MACRO, name);
  bool has_parameters = name->at[name->length] == '(';
  txs_token *last = has_parameters ? skip_to(name->after->after, "") : name;
  uint32_t bit = 1;
  for (txs_token *each = name->after; each->length; each = each->after) {
    each->macro = name;
    each->fixed |= each <= last;
    if (each > last || !is_name(each)) continue;
    for (txs_token *use = each; use->length; use = use->after)
      if (same(use, each)) use->parameter = bit, use->fixed = true;
    bit <<= 1;
  }
  if (last->after->length) last->after->before = hook->end;
}

static void read_directive(reader *hook, txs_token *kind) {
  bool has_names = txs_is_among(kind, "define undef if ifdef ifndef elif ");
  for (txs_token *each = kind; each->length; each = each->after)
    each->fixed = each == kind || !has_names;
  // Each branch may open the same brace.
  if (txs_is_among(kind, "if ifdef ifndef "))
    hook->depth_at_if[++hook->open_ifs % DEEPEST_IF] = hook->depth;
  if (txs_is_among(kind, "elif else "))
    hook->depth = hook->depth_at_if[hook->open_ifs % DEEPEST_IF];
  if (txs_is_among(kind, "endif ") && hook->open_ifs) hook->open_ifs--;
  txs_token *name = kind->after;
  if (txs_is_among(kind, "define ") && name->length) read_macro(hook, name);
  if (!txs_is_among(kind, "undef ") || !name->length) return;
  if (!txs_is_given(name) || txs_is_among(name, "stepIndex ")) declare(hook, name, TXS_MACRO, name);
  if (!hook->open_ifs) end_scopes(hook, TXS_MACRO, name);
  name->to = name;
}

static const txs_token *macro_named(const reader *hook, const txs_token *name) {
  const txs_token *macro = hook->latest_declaration;
  while (macro && (macro->role != TXS_MACRO || !same(macro, name)))
    macro = macro->earlier_declaration;
  return macro;
}

// A macro may stand for a keyword, an operator or nothing.
static bool may_be_type(const reader *hook, const txs_token *word) {
  const txs_token *macro = is_name(word) ? macro_named(hook, word) : NULL, *last = macro;
  while (last && last->after->length) last = last->after;
  return macro ? last != macro && (is_name(last) || is(last, "])}")) : is_name(word);
}

static void read_arguments(reader *hook, txs_token *call) {
  const txs_token *macro = macro_named(hook, call);
  uint32_t bit = 1;
  for (txs_token *mark = call->after; macro && is(mark, "(,"); bit <<= 1) {
    txs_token *argument = mark->after;
    mark = skip_to(argument, ",");
    for (txs_token *each = argument; each != mark; each = each->after) each->in_arguments = true;
    if (macro->selecting & bit) argument->is_member = true;
    if (macro->declaring & bit && is_name(argument)) declare(hook, argument, TXS_ANY_ROLE, call);
  }
}

static void read_function(reader *hook, txs_token *name) {
  bool is_prototype = is(skip_to(name->after->after, "")->after, ";"); // perhaps of one of ours
  if (!name->macro && hook->depth > 0) return;
  if (!name->macro) end_scopes(hook, TXS_LOCAL, name);
  if (!is_prototype && !txs_is_overload(name, hook->axes))
    declare(hook, name, TXS_GLOBAL, hook->first);
}

// A name is not yet itself in its own initial value.
static void read_declarators(reader *hook, txs_token *name) {
  enum txs_role role = name->in_struct ? TXS_FIELD : hook->depth > 0 ? TXS_LOCAL : TXS_GLOBAL;
  bool are_parameters = is(skip_to(name, ";"), ")");
  for (txs_token *mark; is_name(name); name = mark->after) {
    mark = skip_to(name, ",;{");
    declare(hook, name, role, mark->length ? mark : name);
    if (are_parameters || !is(mark, ",")) break;
  }
}

static void read_token(reader *hook, txs_token *token) {
  const txs_token *before = token->before;
  if (is(token, "#") && !before->length) read_directive(hook, token->after);
  if (token->in_directive && !token->macro) return;
  if (!token->macro) hook->depth += is(token, "({") - is(token, ")}");
  if (is(token, "{") && txs_is_among(is_name(before) ? before->before : before, "struct "))
    for (txs_token *each = token, *last = skip_to(token->after, ""); each <= last; each++)
      each->in_struct = true;
  if (!is_name(token)) return;
  token->is_member |= is(before, ".");
  if (token->is_member && token->macro) token->macro->selecting |= token->parameter;
  if (is(token->after, "(")) read_arguments(hook, token);
  bool follows_type = may_be_type(hook, before) || is(before, "]") ||
                      txs_is_among(before, "struct ") || (is(before, "}") && before->in_struct);
  if (follows_type && is(token->after, "("))
    read_function(hook, token);
  else if (follows_type && (is(token->after, ",;=[){") || !token->after->length))
    read_declarators(hook, token);
}

static int count_arguments(const txs_token *name) {
  int count = 0;
  for (txs_token *mark = name->after; is(mark, "(,"); mark = skip_to(mark->after, ",")) count++;
  return count;
}

static bool comes_before_prototype(const txs_token *call, const txs_token *function) {
  for (const txs_token *each = function->from; each <= call; each++)
    if (same(each, call) && is(each->after, "(") && (each == function || is_name(each->before)))
      return false;
  return !call->macro;
}

// GL ES and Mesa allow no overload of a built-in function, so the hook's is a function apart. It
// cannot call itself.
static bool calls_built_in(const txs_token *call, const txs_token *name) {
  if (name->role == TXS_MACRO) return call->is_member;
  if (!is(name->after, "(")) return !txs_is_among(name->before, "struct ");
  const txs_token *body_end = skip_to(skip_to(name->after, "{")->after, "");
  return comes_before_prototype(call, name) || (call > name && call < body_end) ||
         count_arguments(call) != count_arguments(name);
}

static bool refers_to(const txs_token *word, const txs_token *name) {
  if (!same(word, name) || word->macro == name) return false;
  bool given = txs_is_given(word);
  if (given && is(word->after, "(") && calls_built_in(word, name)) return false;
  if (word->is_member) return name->role >= TXS_FIELD && !txs_is_given_member(word);
  if (word->macro) return true; // it may be expanded anywhere
  if (word->in_directive) return !given || name->role == TXS_GLOBAL || name->role == TXS_MACRO;
  return word >= name->from && word < name->to && (name->role != TXS_FIELD || word->in_arguments);
}

void txs_find_own_names(txs_token *first, txs_token *end, int axes) {
  reader hook = {first, end, .axes = axes};
  for (const txs_token *each = first; each < end; each++)
    hook.pastes |= each->in_directive && txs_starts_with(each->at, "##");
  for (txs_token *each = first; each < end; each++) read_token(&hook, each);
  for (txs_token *name = hook.latest_declaration; name; name = name->earlier_declaration) {
    name->own &= !may_be_pasted(&hook, name);
    name->needs_undef = name->role == TXS_MACRO && !name->own && !txs_is_entry(name) &&
                        !txs_is_among(name, "stepIndex ");
  }
  for (txs_token *word = first; word < end; word++) {
    if (word->role || word->fixed || !txs_word_length(word->at) || *word->at <= '9') continue;
    // Otherwise it could be taken for another name of the hook's.
    word->own = txs_starts_with(word->at, TXS_OWN_PREFIX) && !may_be_pasted(&hook, word);
    for (const txs_token *name = hook.latest_declaration; name && !word->own;
         name = name->earlier_declaration)
      word->own = name->own && refers_to(word, name);
  }
}
