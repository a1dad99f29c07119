# Takes a release's ABI dump, then any dump, and prints the second without what may differ: the
# members in the release's `reserved` space, and new enumerators. Structs keep their sizes.
# abidiff's own suppressions would hide every other change to such a struct as well.
BEGIN { FS = "'" }
FNR == 1 { printing = NR > 1 }
/<class-decl / { struct = $2 }

!printing {
  if (/<data-member /) offset = $4
  if (/<var-decl name='reserved'/) reserved_from[struct] = offset
  if (/<enumerator /) released[$2]
  next
}

/<data-member / && struct in reserved_from && $4 + 0 >= reserved_from[struct] + 0 { dropping = 1 }
!dropping && (!/<enumerator / || $2 in released)
/<\/data-member>/ { dropping = 0 }
