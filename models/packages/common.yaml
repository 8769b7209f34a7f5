# What holds for every language: which flows are dangerous, and what files and names mean. See docs/libraries.md.
pairs:
  - {source: environment, sink: network, rule: exfiltration}
  - {source: [credential, store], sink: network, rule: exfiltration, when: foreign}
  - {source: identity, sink: network, rule: exfiltration, when: automatic}
  - {source: download, sink: [code, shell], rule: remote-code}
  - {source: socket, sink: code, rule: remote-code}
  - {source: socket, sink: [shell, program], rule: reverse-shell}
  - {source: decoded, sink: [code, shell, program], rule: hidden-code}
  - {source: request, sink: [shell, program], rule: command-injection}
  - {source: request, sink: [code, template], rule: code-injection}
  - {source: request, sink: sql, rule: sql-injection}
  - {source: request, sink: path, rule: path-traversal}
  - {source: request, sink: url, rule: ssrf}
  - {source: request, sink: html, rule: xss}

whole: [network, shell, code]

# A path is matched in lower case, with forward slashes and one before it.
files:
  store:
    - '*/.ssh?(/)'
    - '*/.ssh/!(*.pub|known_hosts*|authorized_keys*|config)'
    - '*/id_@(rsa|dsa|ecdsa|ed25519)?(_sk)'
    - '*/.@(aws|azure|gnupg|kube|oci|electrum|ethereum|bitcoin|monero)?(/*)'
    - '*/.config/@(gcloud|gh|hub|doctl|solana|rclone|op)?(/*)'
    - '*/.@(npmrc|yarnrc|yarnrc.yml|pypirc|netrc|git-credentials|pgpass|my.cnf|s3cfg|boto|vault-token|terraformrc|dockercfg)'
    - '*/_netrc'
    - '*/.@(docker/config.json|cargo/credentials*|gem/credentials|m2/settings.xml|gradle/gradle.properties|composer/auth.json)'
    - '*/@(.terraform.d/credentials*|huggingface/token|application_default_credentials.json)'
    - '*/secrets/kubernetes.io/serviceaccount/token'
    - '*/@(login data|web data|local state|logins.json|key[34].db|cookies.sqlite|cookies.binarycookies|wallet.dat)'
    - '*/@(chrome|google-chrome|chromium|edge|brave-browser|opera*)/*cookies'
    - '*/@(local extension settings|local storage/leveldb|library/keychains|.local/share/keyrings|exodus.wallet)?(/*)'
    - '*/@(ethereum/keystore|electrum/wallets)?(/*)'
    - '*/.password-store?(/*.gpg)'
    - '/etc/shadow'
  environment:
    - '/proc/*/environ'
  identity:
    - '/etc/hostname'
  socket:
    - '/dev/@(tcp|udp)/*'
  startup:
    - '*/.@(bashrc|bash_profile|bash_login|bash_logout|bash_aliases|profile|zshrc|zshenv|zprofile|zlogin|kshrc|cshrc|tcshrc)'
    - '*/.@(xprofile|xinitrc|xsession)'
    - '*/fish/@(config.fish|conf.d/*)'
    - '*/@(microsoft.powershell_profile|profile).ps1'
    - '*/.ssh/@(authorized_keys?(2)|rc)'
    - '*/authorized_keys'
    - '/etc/@(profile|profile.d*|bash.bashrc|bashrc|zsh/*|zshrc|rc.local|init.d*|ld.so.preload|xdg/autostart*)'
    - '/etc/@(crontab|anacrontab|cron.*)'
    - '/var/spool/cron?(/*)'
    - '*/.config/autostart?(/*)'
    - '*/systemd/@(system|user)?(/*)'
    - '*/library/launch@(agents|daemons)?(/*)'
    - '*/start menu/programs/startup?(/*)'

words:
  credential: [token, secret, secrets, key, apikey, password, passwd, pass, passphrase, credential, credentials, creds, auth,
               authtoken, accesstoken, pat, mnemonic, privatekey, secretkey, accesskey, pgpassword, cookie, jwt, bearer]
  harmless: [path, file, dir, url, uri, host, endpoint, port, sock, type, name, user, username, length,
             size, ttl, timeout, enabled, mode, method, prefix, region, domain, header, cache]
  common: [api, apis, access, private, client, app, id, service, services, account, session, user, admin, master, prod,
           production, dev, test, live, my, the, get, use, www, web, cloud, server, db, database, registry, config, json, js,
           io, hq, rc, bot, deploy, personal, refresh, sdk, default, home, usercontent]
  # The fields of an object that hold an address.
  address: [url, uri, href, host, hostname, baseURL, baseUrl, base_url, prefixUrl, origin, endpoint, address, URL, Host, '0']
  # The fields of a parsed address that an allow-list check of its host reads.
  host: [host, hostname, netloc, origin, Host, Hostname, host_str, domain]
  
  # The functions that give only a part of a text, so that a test of their result says nothing about the rest.
  part: [extname, Ext, splitext, extension, split, rsplit, Split, Fields, partition, slice, substring, substr, charAt, at, pop]
  # The part of a host's name before one of these is its registrable name. Otherwise it is the last part but one.
  suffix: [example.com, example.org, example.net, example.invalid, example.test, co.uk, org.uk, ac.uk, gov.uk, com.au, co.jp,
           co.in, co.nz, co.za, com.br, com.cn, com.mx, com.tr, github.io, gitlab.io, herokuapp.com, netlify.app, vercel.app,
           pages.dev, workers.dev, web.app, appspot.com, azurewebsites.net, ngrok.io, ngrok-free.app, glitch.me, repl.co]

# Services whose hosts are not named as their credentials are.
services:
  aws: [amazonaws, amazon]
  s3cfg: amazonaws
  azure: [microsoft, microsoftonline, windows]
  cargo: crates
  cf: cloudflare
  dd: datadoghq
  gcloud: [google, googleapis]
  gcp: [google, googleapis]
  gemini: googleapis
  firebase: [googleapis, firebaseio]
  gem: rubygems
  gh: github
  git: [github, gitlab]
  ci: gitlab
  hf: huggingface
  node: npmjs
  npmrc: [npmjs, yarnpkg]
  yarnrc: [npmjs, yarnpkg]
  pypirc: pypi
  twine: pypi
  claude: anthropic
