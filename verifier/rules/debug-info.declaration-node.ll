declare !dbg !0 void @f() ; error: debug-info.declaration-node, fix: !0 => !1

!0 = !{}
!1 = !DISubprogram(name: "f", spFlags: 0)
