; minimized, reaches 60302068
!0 = !DISubprogram( virtuality: DW_VIRTUALITY_none0
