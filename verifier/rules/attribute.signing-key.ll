declare void @f() "sign-return-address-key"="a_key" ; error: attribute.signing-key, mend: () => () "sign-return-address"="all"
