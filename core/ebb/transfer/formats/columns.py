"""Telling which column or field holds the text, the date, the speaker and the category."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from ebb.errors import ColumnsError
from ebb.messages import say
from ebb.text.words import fold
from ebb.transfer.formats.speakers import are_roles

# Where a table has several of a role's names, the earlier one wins.
_NAMES = {
    "text": "text memory memorytext content messagetext message fact statement note notetext "
    "body entry observation utterance memories notes facts "
    "内容 文本 正文 记忆 记忆内容 消息 消息内容 讯息 笔记 事实 记录 备注",
    "date": "date createdat created at datetime timestamp createdon datecreated createddate "
    "createdtime createtime savedat saved dateadded added sentat when day time ts updatedat "
    "updated modified creationtime creationdate insertedat addedat recordedat validat validfrom "
    "modifiedat lastmodified lastupdated updatetime "
    "日期 创建时间 创建日期 日期时间 记录时间 发送时间 时间 建立时间 建立日期 更新时间",
    "speaker": "speaker role sender author from who saidby "
    "说话人 发言人 发言者 发送者 发送人 角色 作者",
    "category": "category topic tag tags label type kind section 类别 分类 主题 标签 类型",
}
_RANKED = {role: names.split() for role, names in _NAMES.items()}
ROLES = tuple(_NAMES)
DATES = _RANKED["date"]
_OWNERS = "userid username user ownerid owner personid person customerid 用户id 用户名 用户"


def named(columns: Sequence[str]) -> dict[str, str]:
    """The columns whose names give their role away, by role."""
    return dict(_named(tuple(columns)))


def owner(columns: Sequence[str]) -> str | None:
    """The column that tells a file's users apart."""
    return _owner(tuple(columns))


@lru_cache(maxsize=64)
def _owner(columns: tuple[str, ...]) -> str | None:
    by_name = {plain(column): column for column in columns if len(column) < 60}
    return next((by_name[name] for name in _OWNERS.split() if name in by_name), None)


def with_speaker(mapping: Mapping[str, str], values: Mapping[str, list[str]]) -> dict[str, str]:
    """Take for the speaker a column that holds roles, even if it is named "type"."""
    found = [name for name, column in values.items() if are_roles(column)]
    if not found or mapping.get("speaker") in found:
        return dict(mapping)
    return {role: name for role, name in mapping.items() if name != found[0]} | {
        "speaker": found[0]
    }


def find(columns: Sequence[str], wanted: str) -> str | None:
    """The column of this name, whatever its case and spacing."""
    if wanted in columns:
        return wanted
    return next((name for name in columns if plain(name) == plain(wanted) != ""), None)


def with_chosen(
    mapping: Mapping[str, str], chosen: Mapping[str, str], columns: Sequence[str], file: str
) -> dict[str, str]:
    """Lay the user's choice over a mapping. An empty name leaves its role unused."""
    result = dict(mapping)
    for role, wanted in chosen.items():
        column = find(columns, wanted)
        if role not in ROLES or (wanted and column is None):
            message = say(
                "{name} has no column {column} to use as {role}. Its columns are {columns}, and "
                "the roles are {roles}.",
                name=file,
                column=wanted,
                role=role,
                columns=", ".join(columns),
                roles=", ".join(ROLES),
            )
            raise ColumnsError(message, columns)
        result = {r: c for r, c in result.items() if r != role and c != column}
        if column:
            result[role] = column
    return result


def no_text_column(file: str, columns: Sequence[str]) -> ColumnsError:
    message = say(
        "It is not clear which column of {name} holds the text. Choose one of {columns} with "
        "--column text=NAME (columns= in Python).",
        name=file,
        columns=", ".join(columns),
    )
    return ColumnsError(message, columns)


@lru_cache(maxsize=64)
def _named(columns: tuple[str, ...]) -> dict[str, str]:
    by_name = {plain(column): column for column in reversed(columns) if len(column) < 60}
    return {
        role: column
        for role, names in _RANKED.items()
        if (column := next((by_name[name] for name in names if name in by_name), None))
    }


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """A name without case, punctuation or a remark such as "(UTC)"."""
    return re.sub(r"(?<=.)\(.*\)|[\W_]", "", fold(name[:200]))
