"""Build settings that apply to every shader rule."""

visibility("//rules/...")

_ValueInfo = provider(doc = "The value of one build setting.", fields = ["value"])

SettingsInfo = provider(doc = "What the build settings add to each rule.", fields = {"copts": "list of str"})

_OPTIMIZE = {"none": [], "performance": ["-O"], "size": ["-Os"]}

def _setting_impl(ctx):
    value = ctx.build_setting_value
    if ctx.attr.values and value not in ctx.attr.values:
        fail("--{} must be one of {}, not {}".format(ctx.label, ", ".join(ctx.attr.values), repr(value)))
    return [_ValueInfo(value = value)]

choice_flag = rule(
    implementation = _setting_impl,
    build_setting = config.string(flag = True),
    attrs = {"values": attr.string_list()},
)

repeatable_flag = rule(
    implementation = _setting_impl,
    build_setting = config.string_list(flag = True, repeatable = True),
    attrs = {"values": attr.string_list()},
)

def _settings_impl(ctx):
    mode = ctx.var["COMPILATION_MODE"]
    debug = ctx.attr.debug[_ValueInfo].value
    optimize = ctx.attr.optimize[_ValueInfo].value
    if optimize == "auto":
        optimize = "performance" if mode == "opt" else "none"
    copts = ["-g"] if debug == "on" or debug == "auto" and mode == "dbg" else []
    return [SettingsInfo(copts = copts + _OPTIMIZE[optimize] + ctx.attr.copts[_ValueInfo].value)]

settings = rule(
    doc = "Turns the settings into compiler flags once, so that each shader rule has one dependency.",
    implementation = _settings_impl,
    attrs = {"copts": attr.label(), "debug": attr.label(), "optimize": attr.label()},
)
