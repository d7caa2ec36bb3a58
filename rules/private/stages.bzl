"""Tells from a file's name what kind of source it is, as the compiler does."""

visibility("//rules/...")

# Each row has a stage's suffix, and then its other names.
_STAGES = {
    name: row.split(" ")[0]
    for row in [
        "vert vertex vs",
        "tesc tesscontrol tcs",
        "tese tesseval tes",
        "geom geometry gs",
        "task",
        "mesh",
        "frag fragment fs",
        "comp compute cs",
        "rgen raygen",
        "rint intersect",
        "rahit anyhit",
        "rchit closest",
        "rmiss miss",
        "rcall callable",
    ]
    for name in row.split(" ")
}

# A program in one of these is one file, and the names of its outputs depend on what it holds.
_PROGRAM_SUFFIXES = (".bld", ".fdssl", ".fx.glsl", ".glfx", ".segments.json", ".sfx")

def is_program(file):
    """Returns whether a File is a whole program rather than one stage or a header."""
    return file.basename.lower().endswith(_PROGRAM_SUFFIXES)

def stage_named(name):
    """Returns the suffix of the stage that has a name, or None."""
    return _STAGES.get(name)

def stage_of_name(name):
    """Returns the stage that a file's name gives, or None."""
    stem, _, suffix = name.removesuffix(".glsl").rpartition(".")
    return stage_named(suffix) if stem else None

def describe_stage(file, stage):
    """Returns a struct of the `stem` and `stage` that name the output of a GLSL File.

    Args:
      file: the source.
      stage: the rule's `stage` attribute.

    Returns:
      The struct. Its stage is None if only the file's text gives it.
    """
    named = stage_of_name(file.basename)
    name = file.basename.removesuffix(".glsl") if named else file.basename
    return struct(stem = name.rpartition(".")[0] or name, stage = stage_named(stage) or named)

def choose_roots(ctx):
    """Returns those of a rule's `srcs` that are compiled. The rest are there to be included.

    The order of `srcs` plays no part, since formatters sort them.

    Args:
      ctx: the rule's context.

    Returns:
      A list of Files.
    """
    files = ctx.files.srcs
    programs = [file for file in files if is_program(file)]
    stages = [file for file in files if stage_of_name(file.basename)]
    roots = programs or stages or [file for file in files if file.extension == "glsl"] or files
    if len(roots) > 1 and (programs or ctx.attr.stage):
        roots = [file for file in roots if file.basename.startswith(ctx.label.name + ".")]
        if len(roots) != 1:
            fail("only one of these files can be compiled; name it after the rule, or move the others to hdrs", attr = "srcs")
    return roots
