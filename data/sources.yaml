# Public files that corpora.yaml may name. Each is downloaded once and checked by its hash, if known.
# With MTPROOF_MIRROR set to a folder, it is taken from that folder under the same name.
mlqe-pe-v1/en-zh-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/0c0773a203aa81235377e46177a7e5fab45b63d3/data/post-editing/dev/en-zh-dev.tar.gz
  sha256: "e85e91c3ac2b4fda142a48c84004de2521b2350825e6711f6782c5bf3d8198b7"
  terms: CC0-1.0
mlqe-pe-v1/en-zh-test.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/0c0773a203aa81235377e46177a7e5fab45b63d3/data/post-editing/test/en-zh-test.tar.gz
  sha256: "dc0979d92f4409223031afae47cbe7fb71c49adfb3baf365743519f90fe97795"
  terms: CC0-1.0
mlqe-pe-v1/en-zh-train.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/0c0773a203aa81235377e46177a7e5fab45b63d3/data/post-editing/train/en-zh-train.tar.gz
  sha256: "ab31d741142d1a07b41f7705fa96c6c87bc84f19b1e6b8dfc94431fa41251b6f"
  terms: CC0-1.0
mlqe-pe-v2/direct-assessments/en-zh-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/direct-assessments/dev/en-zh-dev.tar.gz
  sha256: "479cab3c3d93a149120f9c3a32a6e5fec987c9312df89d1d69f7a51950cbfd66"
  terms: CC0-1.0
mlqe-pe-v2/en-de-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/dev/en-de-dev.tar.gz
  sha256: "7ca5e97c00e9733ba97aa70ca03c1ac9840ececcc4a09900262027912d432c4c"
  terms: CC0-1.0
mlqe-pe-v2/en-de-test.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/test/en-de-test.tar.gz
  sha256: "78d136444c9e50c189c35dc898c4b9580ccd057121bc3349cb3df5f56a943457"
  terms: CC0-1.0
mlqe-pe-v2/en-de-train.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/train/en-de-train.tar.gz
  sha256: "219cdfd4e1d89d47e6136651af5136e3942ee93b4c9c44354b232baa18c75731"
  terms: CC0-1.0
mlqe-pe-v2/en-zh-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/dev/en-zh-dev.tar.gz
  sha256: "85b266c54c5770487f9213293bf871f1d6cfba31df9994fede78252af267b775"
  terms: CC0-1.0
mlqe-pe-v2/en-zh-test.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/test/en-zh-test.tar.gz
  sha256: "31dad3bdaa3fd051e310202c188386d4dae53d78244fe750f3a48f3ab513d296"
  terms: CC0-1.0
mlqe-pe-v2/en-zh-train.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/train/en-zh-train.tar.gz
  sha256: "9aee7f258d9a7050a6f46851ff37c6cfe4efd074a57fd692af832f2d8c864d5c"
  terms: CC0-1.0
mlqe-pe-v2/et-en-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/dev/et-en-dev.tar.gz
  sha256: "6496d8ec47a4691d22fcc9d925f99459a7637bb20d88a3a948bf071cd574c786"
  terms: CC0-1.0
mlqe-pe-v2/et-en-test.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/test/et-en-test.tar.gz
  sha256: "e3e3f0da0e690b5a33d5c24fb60d7ddc7cc3eddf70a3d4f833db44d6875a45c0"
  terms: CC0-1.0
mlqe-pe-v2/et-en-train.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/train/et-en-train.tar.gz
  sha256: "8f9e753795bbe017ca080d8684c13c9d711a6b287c28943b707d52912a2abc13"
  terms: CC0-1.0
mlqe-pe-v2/ne-en-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/dev/ne-en-dev.tar.gz
  sha256: "61f98d3ceb89ff63c763ec50a7c3fa4cece0abf5d3b849f0fb765fdce0ec9a6e"
  terms: CC0-1.0
mlqe-pe-v2/ne-en-test.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/test/ne-en-test.tar.gz
  sha256: "8f08178585e513cee184b22f533e9ccd0031387729e47285c391755b3da8aebe"
  terms: CC0-1.0
mlqe-pe-v2/ne-en-train.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/train/ne-en-train.tar.gz
  sha256: "3b368d3b2ef441ff562fcb10f738dc86f0ff39281fbec5a1f85f4483f5a6d6c4"
  terms: CC0-1.0
mlqe-pe-v2/ro-en-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/dev/ro-en-dev.tar.gz
  sha256: "98efed3b997d7e0392a2993cd2b521216eed922a987ae18caa6dc646c035f681"
  terms: CC0-1.0
mlqe-pe-v2/ro-en-test.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/test/ro-en-test.tar.gz
  sha256: "01ec2fe1c832c49f8bb7fb6e2710afc6353913f35d129b43d73eabf517078126"
  terms: CC0-1.0
mlqe-pe-v2/ro-en-train.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/train/ro-en-train.tar.gz
  sha256: "6ee883ef9544eb19522a480301c16ad16ffe3dd6d2fcb5c618ce8830ac0121dc"
  terms: CC0-1.0
mlqe-pe-v2/ru-en-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/dev/ru-en-dev.tar.gz
  sha256: "b7e8cf099c5be0fa10d92d6ff544c4954265a03fad97bcec5e7415b919ffab18"
  terms: CC0-1.0
mlqe-pe-v2/ru-en-test.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/test/ru-en-test.tar.gz
  sha256: "72f40616a51d21926c4e968420bcd28281486c9eb2df41498a5a5de3e3321789"
  terms: CC0-1.0
mlqe-pe-v2/ru-en-train.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/train/ru-en-train.tar.gz
  sha256: "d846596ecd75d642b31935c1369534372896297f8b55a5d9554dc5ac76fb8cd0"
  terms: CC0-1.0
mlqe-pe-v2/si-en-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/dev/si-en-dev.tar.gz
  sha256: "7f9dc18da2b95c2b1a4e0f3d9aa223d5e4bf7d026ea64e8da70f7b8a786ba1c1"
  terms: CC0-1.0
mlqe-pe-v2/si-en-test.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/test/si-en-test.tar.gz
  sha256: "d8c412515be99b2f8ad3f39db6586b655485e055b47e15f816a9d19251f72b7c"
  terms: CC0-1.0
mlqe-pe-v2/si-en-train.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/train/si-en-train.tar.gz
  sha256: "20ea3123b76f2d5ad6ded3bdd44166df1a9a65aba878ee6c3e860116a0159129"
  terms: CC0-1.0
parallel/UNv1.0.testset.en:
  url: https://raw.githubusercontent.com/CiCistar/nmt-rule-constraint/0816566adff1779ffbdb32b34c0f88f287c45b85/data/UNv1.0.testsets/UNv1.0.testset.en
  sha256: "3796ac2dafdc9351281f494cc3e942dba91b8cc2ff3900a2012b6f1ddead00fa"
  terms: public domain, credit the United Nations
parallel/UNv1.0.testset.zh:
  url: https://raw.githubusercontent.com/CiCistar/nmt-rule-constraint/0816566adff1779ffbdb32b34c0f88f287c45b85/data/UNv1.0.testsets/UNv1.0.testset.zh
  sha256: "4a33524ed41bf36f921f52a74626e4f7898d658dde8602574eb54fe3c3998de6"
  terms: public domain, credit the United Nations
parallel/coursera.en-zh.zip:
  url: https://raw.githubusercontent.com/shyyhs/CourseraParallelCorpusMining/8217d39fad27aece860c1741910af27c34337c8a/data/Coursera_En-Zh.zip
  sha256: "321e90c3a01616357d7c46f5b3ea1b16d219eea2592fc7f75f76ee18bdeca34b"
  terms: research use
parallel/flores200.eng_Latn:
  url: https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/datasets/facebook/flores/flores200_dataset/devtest/eng_Latn.devtest
  sha256: "612e9fbe87997617c0fa8fa8929654a4f49b728d96738112c2b86ef6a1d78d88"
  terms: CC-BY-SA-4.0
parallel/flores200.zho_Hans:
  url: https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/datasets/facebook/flores/flores200_dataset/devtest/zho_Hans.devtest
  sha256: "b30158b1b76f7cee08530d8127a9769f4512597c7eefe97ae1ccf630d5b6e7fd"
  terms: CC-BY-SA-4.0
parallel/news-commentary-10k.jsonl:
  url: https://raw.githubusercontent.com/Tue2day/Neural-Machine-Translation/7511f90642f3f4a29814eb4600dffabcebb509d7/data/train_10k.jsonl
  sha256: "32492dce77e5866d610dccea18be399eaa300587f1a11ee7b58f6733bad9027a"
  terms: research use
parallel/newsdev2017.en:
  url: https://raw.githubusercontent.com/CiCistar/nmt-rule-constraint/0816566adff1779ffbdb32b34c0f88f287c45b85/data/dev/newsdev2017-zhen-ref.en.sgm
  sha256: "87e1cad6b43227d659b5aefa87f444f77c443c16eddfbbd64f910afd86325973"
  terms: research use
parallel/newsdev2017.zh:
  url: https://raw.githubusercontent.com/CiCistar/nmt-rule-constraint/0816566adff1779ffbdb32b34c0f88f287c45b85/data/dev/newsdev2017-zhen-src.zh.sgm
  sha256: "d6ceaeacda739304ecd7024bf0b23fe939a715fee9d88177ad16fbafa156d590"
  terms: research use
parallel/newstest2020-eng-zho.eng:
  url: https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-zho/newstest2020.eng
  sha256: "1a21e5c163df57b7755e28d32211c1f74b7e4eeb1768340dc49a206574a6481f"
  terms: research use
parallel/newstest2020-eng-zho.zho:
  url: https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-zho/newstest2020.zho
  sha256: "251d68b38abaa608e3fc6b933c93b1969bb19db22f7a16be25718be72c80d4ff"
  terms: research use
parallel/newstest2020-zho-eng.eng:
  url: https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/zho-eng/newstest2020.eng
  sha256: "622f9c4777743ac05bb8da8123134ec07d590486307e8b4affa22525cbb0ba17"
  terms: research use
parallel/newstest2020-zho-eng.zho:
  url: https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/zho-eng/newstest2020.zho
  sha256: "1685b0bf076ca8f012b0729ac9b74ec626d6e4941dbc598da9ea1797d5e56ec8"
  terms: research use
parallel/tatoeba.en-zh.tsv:
  url: https://raw.githubusercontent.com/DaoChaShao/py-st-dl-translater-2.0/620408eda1721f683e2413778ad19e4f94691053/data/cmn.txt
  sha256: "9da1af87e3e61650aa38595e60baef3a4e3a18ed239a7ef4a764c0a87c7ddeff"
  terms: CC-BY-2.0-FR
parallel/tico19.en-zh.tmx:
  url: https://raw.githubusercontent.com/tico-19/tico-19.github.io/d97615f9cffa28ec7de571e00fbd513e5a1c7fc7/data/TM/all.en-zh.tmx
  sha256: "9a93a72c987d882c7fd298aac47692743cc0df7496e41a521bf191d47889c303"
  terms: CC0-1.0
sgml/test-ref.en.sgm:
  url: https://raw.githubusercontent.com/moses-smt/mosesdecoder/34452895f350bf097b21ee514a529a1dc542243c/scripts/ems/example/data/test-ref.en.sgm
  sha256: "9da638698d779dd3328b896cb30f2024f28de623cc2283e52997c210a71ad0a8"
  terms: research use
sgml/test-src.fr.sgm:
  url: https://raw.githubusercontent.com/moses-smt/mosesdecoder/34452895f350bf097b21ee514a529a1dc542243c/scripts/ems/example/data/test-src.fr.sgm
  sha256: "9d3721ca176c61de10eb6b22fd12b0fc3c1d14db652015a21e7c7765410b808b"
  terms: research use
wmt-news/WMT17/references/newstest2017-zhen-ref.en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/references/newstest2017-zhen-ref.en
  sha256: "2718e89f8eb659875e1eefbb7910608b676937a9bdf4d6d7e25df8341c1e8452"
  terms: research use
wmt-news/WMT17/source/newstest2017-zhen-src.zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/source/newstest2017-zhen-src.zh
  sha256: "cdb2e71249ad0f39796d13e16723f6d2c4f71c6f3724806e1f46e7810f7355c0"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.CASICT-cons.5144.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.CASICT-cons.5144.zh-en
  sha256: "fef19acd8888e7aa11e3dbc3c2e819693456d092fc7f03c3251656d06bc3f67e"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.NMT-Model-Average-Multi-Cards.5099.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.NMT-Model-Average-Multi-Cards.5099.zh-en
  sha256: "d0a8532a44f6a1e13acf590cf4f522b87a40f927942381f4667e07b4b8454911"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.NRC.5172.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.NRC.5172.zh-en
  sha256: "6d84a2db4d2b80c43f0a791545cc455224a0375554a23579e0fb854658b370bd"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.Oregon-State-University-S.5173.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.Oregon-State-University-S.5173.zh-en
  sha256: "be62073a03c91f4f114e354244e06c0040464cb08bbce1edc385b14113b2ff91"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.PROMT-SMT.5125.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.PROMT-SMT.5125.zh-en
  sha256: "71a905ac2f39a29cad19c83499c1aefeb498429ae284edaf47538c063d8dec51"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.ROCMT.5167.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.ROCMT.5167.zh-en
  sha256: "ab29f6481b65ea2ebac6cbb6ee579b27aa7b503b233bacd83c74f51828a9a011"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.SogouKnowing-nmt.5171.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.SogouKnowing-nmt.5171.zh-en
  sha256: "4d1431fd284dafbbbe16fb2ec55966ec99cb81dea622ba7b596958ffb31eff1c"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.UU-HNMT.5162.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.UU-HNMT.5162.zh-en
  sha256: "dbdcd5d8b711981c6661d2a9d10dfc99f9edeaabd4a5148ddc328826a9e4defd"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.afrl-mitll-opennmt.5109.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.afrl-mitll-opennmt.5109.zh-en
  sha256: "3d8363215cdc717baf2bdef0fc02670a6169bb0836368aaa246d251579ea2c1d"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.jhu-nmt.5151.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.jhu-nmt.5151.zh-en
  sha256: "cffce1e1eeca60812f92a21e1ac897a21efee0df10c25d800583e181d12c3a75"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.online-A.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.online-A.0.zh-en
  sha256: "dba227f3bc03e0cfdd30165fe4f6ef471d6e676bc8909e70138870b0abb5d798"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.online-B.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.online-B.0.zh-en
  sha256: "b6035fba0c459ee0b2105a1b9e4602b51b65233830b05debddc312179e761486"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.online-F.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.online-F.0.zh-en
  sha256: "7031146d44399ff48653ae80ee5adb50e369b45ed75f97c408aabbf5a54c29d0"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.online-G.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.online-G.0.zh-en
  sha256: "f78e114a61aaeb4d08f70f24c8b963f5ff1696f82f660ef2066ef7a281b5bf81"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.uedin-nmt.5112.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.uedin-nmt.5112.zh-en
  sha256: "a434013791c60c6b147cff9e2e81a9f41b0363d09a9e2741d9acbac1812fb8d1"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.xmunmt.5160.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.xmunmt.5160.zh-en
  sha256: "3924dca803727a3bb2d60414692118de39c497f6de01920f5ba7bce16c7a4977"
  terms: research use
wmt-news/WMT18/references/newstest2018-enzh-ref.zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/references/newstest2018-enzh-ref.zh
  sha256: "e0eec6040f78169cc9ec9d4a2fa88fbb295be987a0bcb2370bf3f3068c80d5fd"
  terms: research use
wmt-news/WMT18/references/newstest2018-zhen-ref.en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/references/newstest2018-zhen-ref.en
  sha256: "70fbc6b34f64aff7ece36343d05596d52733ac64339d4b04a6ce24382520b275"
  terms: research use
wmt-news/WMT18/source/newstest2018-enzh-src.en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/source/newstest2018-enzh-src.en
  sha256: "70fbc6b34f64aff7ece36343d05596d52733ac64339d4b04a6ce24382520b275"
  terms: research use
wmt-news/WMT18/source/newstest2018-zhen-src.zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/source/newstest2018-zhen-src.zh
  sha256: "e0eec6040f78169cc9ec9d4a2fa88fbb295be987a0bcb2370bf3f3068c80d5fd"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.Alibaba-General-System.5743.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.Alibaba-General-System.5743.en-zh
  sha256: "edac825e8437fc50eae98625f93ebe273475c20236ad4d26b1f4613bfb22a8b3"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.Alibaba-General-System.5749.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.Alibaba-General-System.5749.en-zh
  sha256: "807d404cff9e693b484900559f0239a6c546812fe17ed3e3d43bf3e2c903aabf"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.Alibaba-ensemble-system-with-reranking.5738.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.Alibaba-ensemble-system-with-reranking.5738.en-zh
  sha256: "2547e0fc5c5cdca9ca271150645d5bb6a6b13bff1fee034cd3e52fbfcc5bfd41"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.GTCOM-Primary.5762.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.GTCOM-Primary.5762.en-zh
  sha256: "d1dddc383b9f982af916e37e83cf58a85d6a994706f078c982eb6aadca777fb3"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.NICT.5538.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.NICT.5538.en-zh
  sha256: "bfb0af1e24ad4f03cb58bd19810cc4342bb368e096003d789052a87e61c063f8"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.Tencent-ensemble-system.5760.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.Tencent-ensemble-system.5760.en-zh
  sha256: "e6dda38a7e574bfd690fb512bdfd1d6f5791f1ece85ed46da182063360b7b53d"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.UMD.5680.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.UMD.5680.en-zh
  sha256: "29756feb557fc6d4751ef1577970764e3270ccbaa6a7c4726a9fe8d5a27cc090"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.Unisound.5669.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.Unisound.5669.en-zh
  sha256: "3a8107ccf34dc5e2cd3df60673a53a8d894186b3ec53846993fb9b9d0f67adbb"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.online-A.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.online-A.0.en-zh
  sha256: "c98ec7dcbd5a9cc21ade5e31c74ef2283ee9b981858017652bafed35b6293018"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.online-B.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.online-B.0.en-zh
  sha256: "7e6cea891c171b45f16ca839949d5c290e6d3f48f51fdcf2d51cef95c441300e"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.online-F.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.online-F.0.en-zh
  sha256: "83093dd8882c257a5330f5b9b5b1984cd4f039f3732c70990a0def510ea2df65"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.online-G.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.online-G.0.en-zh
  sha256: "d3f666feee1ae9a554f19ab4e170e453a86a1183a330908e1a8e9740d0727da9"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.online-Y.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.online-Y.0.en-zh
  sha256: "179d83ba007936a48bb69889382f117b2a263538d5fb6544271736f365da591e"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.uedin.5735.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.uedin.5735.en-zh
  sha256: "7b3bc326422e7c1a5675740ed0cfe5e5d2e7fccffbb28a3330cccfc486a139d4"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.Li-Muze.5736.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.Li-Muze.5736.zh-en
  sha256: "57ab12d179873b1f9b485e1803224131c89f6429c7f611fe96dd01c624f37800"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.NICT.5539.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.NICT.5539.zh-en
  sha256: "33cbd8b616e8797df931a73e887737076cee78115cecfe336e688f0277b06305"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.NiuTrans.5740.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.NiuTrans.5740.zh-en
  sha256: "5e1ec084bdb410e3b237270e699d17c9c44b802b7fd83c239ccc5d530834ce77"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.Tencent-ensemble-system.5742.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.Tencent-ensemble-system.5742.zh-en
  sha256: "6f43628dbcedf36016425aa4408bb46bb16a880f5dc460b91b72aa6959a9fdad"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.UCAM.5586.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.UCAM.5586.zh-en
  sha256: "0bf8ec8cf3fc143177fc8de421032126f975b99ef3771c87d2bcbd7965097e67"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.UMD.5681.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.UMD.5681.zh-en
  sha256: "cc6837628b66298b08417faf90bdf78de734e97c1a283b3cfc6384d25ea14cc4"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.Unisound.5668.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.Unisound.5668.zh-en
  sha256: "1c8e3d76de19ada8f758d52a64ec8eabc1b007ad40d752979ce965b1e1364fdc"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.Unisound.5712.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.Unisound.5712.zh-en
  sha256: "1ed1af5dd6e01026c9dc46186605a8fcb7fbad4e86568792bba557c12c0fab91"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.online-A.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.online-A.0.zh-en
  sha256: "773b15838be04bedc37dc721f16e9bd8d84e5c1d9251d4730cd783bbfbc7b46e"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.online-B.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.online-B.0.zh-en
  sha256: "4a11211fe9d8474a432be92dc80e2c2f4e9c4eac61af41475efbbcefffe02999"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.online-F.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.online-F.0.zh-en
  sha256: "b44b22e9961fbcc8b97e320f76d6403d2a064f6a60b8cf0b971aac99eba736c4"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.online-G.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.online-G.0.zh-en
  sha256: "571b1ac6f5959357adf5ac225a5872b32c6e62e6457e3fe6c9bab069611ef90a"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.online-Y.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.online-Y.0.zh-en
  sha256: "9c8b24902a53b7c73ec5f010198bea42dcf1f8fdf505858a4691d7ea36cd1811"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.uedin.5652.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.uedin.5652.zh-en
  sha256: "532f0eda23b7e267fd8439df0d10be99399fd76e297f8d85440d49fd53c48dbd"
  terms: research use
wmt-news/WMT19/references/newstest2019-enzh-ref.zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/references/newstest2019-enzh-ref.zh
  sha256: "2d959e3c6ab3cfab2b8974ad739da45366fae157f24299d3b901c6869960c65b"
  terms: research use
wmt-news/WMT19/references/newstest2019-zhen-ref.en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/references/newstest2019-zhen-ref.en
  sha256: "8c8ffef4353bf24a685208e8f3d2aa1597ea3b66e6e614d84c850a87303d3900"
  terms: research use
wmt-news/WMT19/source/newstest2019-enzh-src.en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/source/newstest2019-enzh-src.en
  sha256: "3a62f94f5c42a395d4452ec890ca45afc75866b5b4b1d493429433cfe8469fe9"
  terms: research use
wmt-news/WMT19/source/newstest2019-zhen-src.zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/source/newstest2019-zhen-src.zh
  sha256: "394db8239f1bd88d979293c8ce36573a2aaf6b21d5aa25771020f2c865590ffe"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.BTRANS.6821.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.BTRANS.6821.en-zh
  sha256: "5f70c499e854086f96fb6baf3497e31b5624181530d1ead0220af31a68e02af8"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.Baidu-system.6932.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.Baidu-system.6932.en-zh
  sha256: "e3a9c73da7104de8929cf190c6e38f674f6c9bb2b67a5ec12dfb0810c70a4d08"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.KSAI-system.6982.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.KSAI-system.6982.en-zh
  sha256: "7d14570e6155093c8c198d7c589f4997342a4a7a21c5aaa23e37ab4a49f031eb"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.NEU.6830.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.NEU.6830.en-zh
  sha256: "5d64dc194e1035ea517c2b93593d581088a44debf7a68aee9531cd66f449920e"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.NICT.6817.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.NICT.6817.en-zh
  sha256: "bab3285e97650759782e8c645d8a6e8c4cae12912c9a4fc5e17d48785aff5d1a"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.UEDIN.6158.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.UEDIN.6158.en-zh
  sha256: "9e9cfaa36c660bbebf4192dc2e50a2e8b53e7b910c344d7f7cf6c7c655b22ad3"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.online-A.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.online-A.0.en-zh
  sha256: "dd0da2166f663c0eb13ac6b910d88965c09f88bc5d9658f6b444827fac6fe688"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.online-B.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.online-B.0.en-zh
  sha256: "6cc18b8f2bec5e2714f5285c968a68cadb0395e78a432a047ce02cfbd2717653"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.online-G.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.online-G.0.en-zh
  sha256: "9a57dc2c0523b81df1343964b6ad2e8c67ff973026af2904c5ab6b1511208864"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.online-X.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.online-X.0.en-zh
  sha256: "21bd229b097e5de2204389af8ae38289280de718d5831da04d72950e1381d6cc"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.online-Y.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.online-Y.0.en-zh
  sha256: "ad62f711bfaa0869bb3a9dee46732abc6de319aff5500ef02a0470ff36119e1c"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.xzl-nmt.6847.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.xzl-nmt.6847.en-zh
  sha256: "7e1a5eb1586bb5d1661d034a10817272685c6bb230eeab73df0eef13bd6c42a4"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.Apprentice-c.6706.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.Apprentice-c.6706.zh-en
  sha256: "99fbd76aea101469e38214c2e700715a6bb66f1de8223d49b06d479bbc8c9555"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.BTRANS-ensemble.6992.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.BTRANS-ensemble.6992.zh-en
  sha256: "d26d11010d3b8434614f7f721211ce6608186c8c2996a62931501007682ed6eb"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.BTRANS.6825.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.BTRANS.6825.zh-en
  sha256: "628ed3a17d7eac35d95dc66a8131d7f5636c5a365fd832d83d3bae8532aec302"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.Baidu-system.6940.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.Baidu-system.6940.zh-en
  sha256: "a2c50dd3a91c315d54598101fad801cbb1a4ede7b6d22d44b2038e3f10da1167"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.KSAI-system.6927.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.KSAI-system.6927.zh-en
  sha256: "9df9f63b270b9564f4106fd01eceb2cf20aca58d2ea53a9455f6fe666824bbba"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.MSRA.MASS.6942.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.MSRA.MASS.6942.zh-en
  sha256: "b5f2063380090d2ff498ecf4a7decf7f2e222de15e88fd5bc10311402b958801"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.MSRA.MASS.6996.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.MSRA.MASS.6996.zh-en
  sha256: "e4bed9c90c45c4dfe27f0ca8098dbc4e8cd130103d5401aed0d8f8f2260abdf0"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.NEU.6832.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.NEU.6832.zh-en
  sha256: "e5d972eb8ed6326c2ba8b23805154977beaf9873d7e6ff2ee01d51ef73486cac"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.NICT.6814.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.NICT.6814.zh-en
  sha256: "2b02caed7ac10fb3ebe41c4dadd36aa4cb767ebee92120562841dd8458f01aad"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.UEDIN.6530.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.UEDIN.6530.zh-en
  sha256: "5e6ab3e2d4ee3ea3eac6895a140100ab68c8a3d229b06730c885b5de47ab5555"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.online-A.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.online-A.0.zh-en
  sha256: "2b11d6b9c36df51f4b996030d8ab8af7913429bf54cb6b94a9d8285b45f1c154"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.online-B.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.online-B.0.zh-en
  sha256: "6d752ccb14511a7adad679cb2fa34965a5be42b41831024e3bbd30657f7b9434"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.online-G.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.online-G.0.zh-en
  sha256: "d1ee288abba9d662f7b2f26411001d2fa6695432af1c3f2b15a785aa37d5d8ac"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.online-X.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.online-X.0.zh-en
  sha256: "3ca1fda5c8e35b086a94272a34a58dbdc94d3302289daa20f5e5ae8bfa980baa"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.online-Y.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.online-Y.0.zh-en
  sha256: "eea646b41ba640fe3d0d07ffa5b94a965549aaecfeea4beeecc6b6bad581ba19"
  terms: research use
wmt19-qe/submissions-qe2019.tar.gz:
  url: https://raw.githubusercontent.com/deep-spin/deep-spin.github.io/8aee11328ed68b83168e5c3a6e10a80838d47a38/docs/data/wmt2019_qe/submissions-qe2019.tar.gz
  sha256: "3839d0693a6efd306fd38c16625b0397c207eeb5fe817561f63494e2e9247063"
  terms: research use
wmt19-qe/task1_en-de_test.tar.gz:
  url: https://raw.githubusercontent.com/deep-spin/deep-spin.github.io/8aee11328ed68b83168e5c3a6e10a80838d47a38/docs/data/wmt2019_qe/task1_en-de_test.tar.gz
  sha256: "e21c185ddb77030f8ad6296440b073a531fa76e1a83b9344d8feaf24ae1f550b"
  terms: research use
wmt19-qe/task1_en-de_traindev.tar.gz:
  url: https://raw.githubusercontent.com/deep-spin/deep-spin.github.io/8aee11328ed68b83168e5c3a6e10a80838d47a38/docs/data/wmt2019_qe/task1_en-de_traindev.tar.gz
  sha256: "43965d6413be1d2806125fbb377236513594449e12554e434d6875da14fd9833"
  terms: research use
cwmt/casia2015.zip:
  url: https://huggingface.co/datasets/wmt/wmt18/resolve/main/cwmt-wmt/casia2015.zip
  sha256: null
  terms: CWMT's own; research use
cwmt/casict2011.zip:
  url: https://huggingface.co/datasets/wmt/wmt18/resolve/main/cwmt-wmt/casict2011.zip
  sha256: null
  terms: CWMT's own; research use
cwmt/casict2015.zip:
  url: https://huggingface.co/datasets/wmt/wmt18/resolve/main/cwmt-wmt/casict2015.zip
  sha256: null
  terms: CWMT's own; research use
cwmt/datum2015.zip:
  url: https://huggingface.co/datasets/wmt/wmt18/resolve/main/cwmt-wmt/datum2015.zip
  sha256: null
  terms: CWMT's own; research use
cwmt/datum2017.zip:
  url: https://huggingface.co/datasets/wmt/wmt18/resolve/main/cwmt-wmt/datum2017.zip
  sha256: null
  terms: CWMT's own; research use
cwmt/neu2017.zip:
  url: https://huggingface.co/datasets/wmt/wmt18/resolve/main/cwmt-wmt/neu2017.zip
  sha256: null
  terms: CWMT's own; research use
fasttext/cc.en.300.vec.gz:
  url: https://dl.fbaipublicfiles.com/fasttext/vectors-crawl/cc.en.300.vec.gz
  sha256: null
  terms: CC-BY-SA-3.0
fasttext/cc.de.300.vec.gz:
  url: https://dl.fbaipublicfiles.com/fasttext/vectors-crawl/cc.de.300.vec.gz
  sha256: null
  terms: CC-BY-SA-3.0
