"""Limits on what is read, all well above what real exports reach."""

MB = 2**20
GB = 2**30

FILE_BYTES = 16 * GB
LIST_BYTES = 32 * MB
RECORD_BYTES = 128 * MB
JSON_DEPTH = 200
FILES = 200_000
ZIP_DEPTH = 2
ZIP_EXPANSION = 200
# Small files can compress very well and do no harm.
ZIP_EXPANSION_FROM_BYTES = 32 * MB
