declare void @a() "aarch64_pstate_sm_enabled" "aarch64_pstate_sm_compatible" ; error: attribute.sme, fix: "aarch64_pstate_sm_enabled" =>
declare void @b() "aarch64_new_za" "aarch64_in_za" ; error: attribute.sme, fix: "aarch64_new_za" =>
declare void @c() "aarch64_new_zt0" "aarch64_in_zt0" ; error: attribute.sme, fix: "aarch64_new_zt0" =>
