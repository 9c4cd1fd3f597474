"""Installs and removes packs: YAML into the user's data folder, anything else as a Python package."""

import re
import shutil
from importlib import invalidate_caches
from importlib.metadata import Distribution, entry_points
from pathlib import Path

from formula_rules.errors import FrmError
from formula_rules.hookspecs import GROUP
from formula_rules.packs.language import load_language, packs_offered
from formula_rules.packs.loading import load_pack, pack_files
from formula_rules.registry import OWN_DISTRIBUTION, installed
from formula_rules.settings.folders import data_folder
from frm_plugins.packs import packs_folder, user_packs
from frm_workflows.ledger import Ledger
from frm_workflows.packs.installers import is_uv_tool, run_installer
from frm_workflows.packs.scaffold import write_folder
from frm_workflows.saving import is_at_stake, keep_copy

_ARCHIVES = (".whl", ".tar.gz", ".zip")
_URL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+://")
_REQUIREMENT = re.compile(r"[A-Za-z0-9][\w.-]*\s*(?:[\[<>=!~@;].*)?")
_LANGUAGE_CODE = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Z][A-Za-z]{1,3})?")


def install(source: str) -> list[str]:
    """`source` is a path, a URL or a package's name. Returns what there is to tell the user."""
    path = Path(source)
    if not _URL.match(source) and source and path.exists():
        is_package = any((path / name).is_file() for name in ("pyproject.toml", "setup.py"))
        if is_package or path.name.endswith(_ARCHIVES):
            return _install_package(str(path.resolve()))
        return _install_yaml(path)
    if _URL.match(source):
        is_plain = not source.startswith("git+") and not source.partition("#")[0].endswith(_ARCHIVES)
        return _install_package(f"git+{source}" if is_plain else source)
    if re.fullmatch(r"git@[\w.-]+:.+", source):
        return _install_package(f"git+ssh://{source.replace(':', '/', 1)}")
    if _LANGUAGE_CODE.fullmatch(source):  # The package of that name would be a stranger's, and no pack.
        raise FrmError(f"'{source}' is a language code; name the pack's folder, wheel, Git URL or package")
    if not _REQUIREMENT.fullmatch(source) or ("@" not in source and source.endswith((*_ARCHIVES, ".yaml", ".yml"))):
        raise FrmError("no such file or folder", source or "''")
    return _install_package(source)


def remove(name: str) -> str:
    """`name` is that of a folder of YAML, a package or a plugin, or the code of a language that has only one."""
    folders = {pack: code for code, packs in user_packs().items() for pack in packs}
    packages = _packages()
    found: list[Path | str] = [pack for pack, code in folders.items() if _plain(name) in _names_of(pack, code)]
    found += [package for package in packages if _plain(package) == _plain(name)]
    if not found or any(_plain(code) == _plain(name) for code in folders.values()):
        found += [pack for pack, code in folders.items() if _plain(code) == _plain(name)]
        found += _packages_answering(name)
    found = list(dict.fromkeys(found))
    if OWN_DISTRIBUTION in found:
        found.remove(OWN_DISTRIBUTION)
        if not found:
            raise FrmError(f"'{name}' is built in and cannot be removed")
    if not found:
        raise FrmError(f"no pack or plugin '{name}' is installed; `frm lang list` and `frm plugins` show what is")
    if len(found) > 1:
        choices = (each if isinstance(each, str) else f"{each.parent.name}/{each.name}" for each in found)
        raise FrmError(f"'{name}' has several packs; name one of {', '.join(choices)}")
    if isinstance(chosen := found[0], str):
        run_installer("uninstall", chosen)
    elif chosen.is_symlink():
        chosen.unlink()
    else:
        shutil.rmtree(chosen)
    return f"Removed {chosen}"


def _install_yaml(path: Path) -> list[str]:
    pack = load_pack(path)
    if "code" not in pack.about:
        raise FrmError("names no language; add a line such as 'language: {code: de}'", str(path))
    if "extends" in pack.about and not packs_offered((parent := pack.about["extends"]).text(), installed()):
        raise parent.error(f"it extends '{parent.value}', which is not installed")
    code = pack.about["code"].text().replace("_", "-")
    if "extends" in pack.about and _plain(code) in _codes_under(pack.about["extends"].text()):
        raise pack.about["extends"].error(f"'{code}' cannot extend itself, or a language that extends it")
    name = (path.resolve().name if path.is_dir() else path.stem).lstrip(".") or code
    target = packs_folder() / code / name
    files = {f"{file.stem.lstrip('.')}{_suffix(file)}": file.read_bytes() for file in pack_files(path)}
    edited = [old for old in sorted(target.rglob("*")) if is_at_stake(old, files.get(str(old.relative_to(target))))]
    kept = [str(keep_copy(old, data_folder() / "kept" / code / name)) for old in edited]
    for file, content in files.items():
        Ledger().note(target / file, content)
    write_folder(target, files)
    return [*kept, f"Installed '{code}' in {target}"]


def _suffix(file: Path) -> str:
    return file.suffix if file.suffix.lower() in (".yaml", ".yml") else ".yaml"


def _codes_under(code: str) -> set[str]:
    return {_plain(pack.about["code"].text()) for pack in load_language(code).packs if "code" in pack.about}


def _install_package(source: str) -> list[str]:
    before = {name: _stamp(each) for name, each in _packages().items()}
    run_installer("install", source, [name for name in before if name != OWN_DISTRIBUTION])
    invalidate_caches()
    new = [f"{name} {each.version}" for name, each in _packages().items() if before.get(name) != _stamp(each)]
    if new:
        lines = [f"Installed {each}" for each in new]
    elif any(_plain(name) in _plain(source) for name in before if name != OWN_DISTRIBUTION):
        lines = ["That version is installed already"]
    else:
        raise FrmError(f"'{source}' is now installed as a Python package, but added no plugin for frm")
    if is_uv_tool():
        lines.append(f"`uv tool upgrade` drops it again, unless frm was installed with `--with {source}`")
    return lines


def _packages() -> dict[str, Distribution]:
    return {point.dist.name: point.dist for point in entry_points(group=GROUP) if point.dist}


def _packages_answering(name: str) -> list[str]:
    """Those with a plugin of that name, or with a pack for that language."""
    registry = installed()
    plugins = {name, *(plugin for plugin, _ in packs_offered(name, registry))}
    points = [each.point for each in registry.plugins if each.name in plugins]
    return [point.dist.name for point in points if point and point.dist]


def _stamp(distribution: Distribution) -> list[int]:
    """Changes when the same version is installed again."""
    records = [Path(file.locate()) for file in distribution.files or () if file.name == "RECORD"]
    return [record.stat().st_mtime_ns for record in records if record.exists()]


def _names_of(pack: Path, code: str) -> tuple[str, ...]:
    return f"{_plain(code)}/{_plain(pack.name)}", _plain(str(pack)), _plain(pack.name)


def _plain(name: str) -> str:
    return name.lower().replace("_", "-")
