"""`frm plugins`"""

from frm_cli import console, options


def plugins(format: options.TextOrJson = "text") -> None:
    """Show the installed plugins, where they come from, and which hooks they answer.

    \b
    Example:
      frm plugins
    """
    from formula_rules.registry import installed
    from frm_workflows.packs.inventory import plugin_summaries

    found = plugin_summaries(installed())
    if format == "json":
        console.say_json({"format": 1, "plugins": [each._asdict() for each in found]})
    else:
        for each in found:
            where = each.source if each.source == "built in" else f"{each.source}, {each.location}"
            console.say(console.one_line(f"{each.name} ({where}){': faulty' if each.fault else ''}"))
            for hook, names in each.hooks.items():
                console.say(console.one_line(f"  {hook}: {', '.join(names)}"))
    console.warn(installed().warnings)
