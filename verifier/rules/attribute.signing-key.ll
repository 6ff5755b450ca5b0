declare void @f() "sign-return-address-key"="a_key" ; error: attribute.signing-key, fix: () => () "sign-return-address"="all"
