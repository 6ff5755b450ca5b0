; minimized, reaches 60301f7b
!10 = !DISubprogram( virtuality: DW_VIRTUALITY_none, virtuality:
