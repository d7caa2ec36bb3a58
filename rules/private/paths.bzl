"""The names by which the compiler knows files.

A file is named by its path in its repository, whether it is generated or not, after
`external/REPOSITORY/` outside the main one. So no configuration or machine shows in an output.
"""

visibility("//rules/...")

def source_name(file):
    """Returns the compiler's name for a File."""
    path = file.short_path
    return "external" + path[2:] if path.startswith("../") else path

def package_path(label, path):
    """Returns the compiler's name for a path that is relative to a label's package.

    Args:
      label: any label in the package.
      path: the relative path, which may use `..` within the repository.

    Returns:
      The name, which is "." for the root of the main repository.
    """
    parts = []
    for part in label.package.split("/") + path.split("/"):
        if path.startswith("/") or part == ".." and not parts:
            fail("{} is outside the repository; give a path relative to the package".format(repr(path)))
        elif part == "..":
            parts.pop()
        elif part not in ("", "."):
            parts.append(part)
    if label.repo_name:
        parts = ["external", label.repo_name] + parts
    return "/".join(parts) or "."

def relative_name(file, start):
    """Returns the path that leads from the folder of the File `start` to `file`."""
    return "../" * source_name(start).count("/") + source_name(file)

def declare_intermediate(ctx, suffix):
    """Declares a file that passes between a rule's actions, away from those that ship."""
    return ctx.actions.declare_file("_shader/{}.{}".format(ctx.label.name, suffix))
