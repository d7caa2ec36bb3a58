"""Names the outputs of a program."""

load(":paths.bzl", "package_path", "source_name")
load(":stages.bzl", "stage_named")

visibility("//rules/...")

_EXTENSIONS = {"spirv": "spv", "glsl": "glsl", "essl": "glsl", "hlsl": "hlsl", "wgsl": "wgsl", "msl": "metal", "c": "c", "reshade": "fx"}

def parse_targets(texts):
    """Reads the `targets` attribute.

    Args:
      texts: its value.

    Returns:
      For each target, a struct of its `text`, `language`, `version`, `extension` and `name` in paths.
    """
    if not texts or _has_duplicates(texts):
        fail("give at least one target, and each once", attr = "targets")
    targets = []
    for text in texts:
        language, _, version = text.partition(":")
        if language not in _EXTENSIONS:
            fail("unknown target {}; the targets are {}".format(repr(text), ", ".join(_EXTENSIONS)), attr = "targets")
        targets.append(struct(text = text, language = language, version = version, extension = _EXTENSIONS[language], name = text.replace(":", "-")))
    return targets

def _has_duplicates(items):
    return len({item: None for item in items}) < len(items)

def _declare_files(ctx, target, stages):
    # GLSL and ESSL share an extension, so beside GLSL even plain `essl` needs a folder.
    has_folder = target.version or target.text == "essl" and "glsl" in ctx.attr.targets
    folder = ctx.label.name + "/" + (target.name + "/" if has_folder else "")
    names = [".".join([part for part in (s.stem, s.stage, target.extension) if part]) for s in stages]
    if _has_duplicates(names):
        fail("two sources would have the same output, in " + ", ".join(names), attr = "srcs")
    return [ctx.actions.declare_file(folder + name) for name in names]

def _narrowed(slots, kept):
    return kept or slots

def _likely_slots(ctx, out, targets, stages):
    """Returns the (target, stage) index pairs that the name of an output could mean."""
    name = source_name(out).removeprefix(package_path(ctx.label, "") + "/")
    words = name.lower().replace("/", ".").replace("_", ".").replace("-", ".").split(".")
    named = [stage_named({"pixel": "frag", "ps": "frag"}.get(word, word)) for word in words]
    slots = [(t, s) for t in range(len(targets)) for s in range(len(stages))]
    slots = _narrowed(slots, [(t, s) for t, s in slots if targets[t].extension == out.extension])
    slots = _narrowed(slots, [(t, s) for t, s in slots if stages[s].stage and stages[s].stage in named])
    slots = _narrowed(slots, [(t, s) for t, s in slots if targets[t].language in words[:-1]])
    return _narrowed(slots, [(t, s) for t, s in slots if targets[t].version in words])

def _assign(ctx, outs, targets, stages):
    """Matches `outs` to outputs by their names, since formatters sort them, and otherwise in order."""
    if len(outs) != len(stages) * len(targets):
        fail("want {} names, one for each stage of each target, but got {}".format(len(stages) * len(targets), len(outs)), attr = "outs")
    choices = {out: _likely_slots(ctx, out, targets, stages) for out in outs}
    assigned = {}
    for out in sorted(outs, key = lambda out: len(choices[out])):
        free = [slot for slot in choices[out] if slot not in assigned]
        if not free:
            fail("{} and {} both seem to name the same stage and target".format(assigned[choices[out][0]].basename, out.basename), attr = "outs")
        assigned[free[0]] = out
    return [[assigned[t, s] for s in range(len(stages))] for t in range(len(targets))]

def declare_outputs(ctx, targets, stages, outs):
    """Declares what ships.

    Args:
      ctx: the rule's context.
      targets: from parse_targets.
      stages: a struct of `stem` and `stage` for each stage; empty where only the sources can tell.
      outs: the Files that the user named, if any.

    Returns:
      For each target, a list of one File for each stage, or of one directory.
    """
    if stages and outs:
        return _assign(ctx, outs, targets, stages)
    if stages:
        return [_declare_files(ctx, target, stages) for target in targets]
    if outs:
        fail("the names of these outputs depend on the source, so each target gets a directory", attr = "outs")
    return [[ctx.actions.declare_directory(ctx.label.name + "/" + target.name)] for target in targets]
