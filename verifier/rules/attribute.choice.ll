declare void @a() "frame-pointer"="some" ; error: attribute.choice, fix: some => all
declare void @b() "sign-return-address"="some" ; error: attribute.choice, fix: some => all
declare void @c() "sign-return-address"="all" "sign-return-address-key"="c_key" ; error: attribute.choice, fix: c_key => b_key
declare void @d() "branch-target-enforcement"="yes" ; error: attribute.choice, fix: yes => true
declare void @e() "branch-protection-pauth-lr"="yes" ; error: attribute.choice, fix: yes => true
declare void @f() "guarded-control-stack"="yes" ; error: attribute.choice, fix: yes => true
declare void @g() "denormal-fp-math"="ieee,flush" ; error: attribute.choice, fix: flush => preserve-sign
declare void @h() "denormal-fp-math-f32"="flush" ; error: attribute.choice, fix: flush => dynamic
