declare void @a() #0 ; error: attribute.call-only, mend: #0 => nobuiltin
declare void @llvm.b(ptr elementtype(i8)) ; error: attribute.call-only, mend: elementtype(i8) =>
declare void @c() "aarch64_zt0_undef" ; error: attribute.call-only, mend: "aarch64_zt0_undef" =>
attributes #0 = { builtin }
